#include "ui/phone/phone_input.h"

#include "engine/formats/json_codec.h"
#include "engine/scorekeeper/wording/narration.h"
#include "ui/phone/link_secrets.h"

namespace tablemate::phone {

using namespace threeman;

bool phoneMayUndo(const Game& game) {
    const Entry* last = game.undoable();
    return last != nullptr &&
           (last->as<Roll>() != nullptr || last->as<Pick>() != nullptr || last->as<Pass>() != nullptr ||
            last->as<Press>() != nullptr || last->as<End>() != nullptr);
}

PhoneInput::PhoneInput(GameStore& store, TurnInput& input) : store_(store), input_(input), gameName_(randomName()) {
    connect(&store, &GameStore::liveChanged, this, [this] {
        gameName_ = randomName();
        lastChangeWasNewStep_ = false;
    });
    connect(&store, &GameStore::gameChanged, this,
            [this](const Update& update) { lastChangeWasNewStep_ = update.isNewStep(); });
}

QString PhoneInput::position() const {
    return gameName_ + u'.' + toText(store_.live() != nullptr ? store_.live()->revision() : 0);
}

QJsonObject PhoneInput::enter(const QJsonObject& request) {
    const QString name = request.value("phone"_L1).toString() + u' ' + request.value("id"_L1).toString();
    for (const auto& [earlier, answer] : answers_)
        if (earlier == name)
            return answer;
    QJsonObject answer;
    try {
        answer = {{u"taken"_s, true}, {u"message"_s, carryOut(request)}};
    } catch (const InputError& error) {
        answer = {{u"taken"_s, false}, {u"message"_s, error.message()}};
    }
    // One that is forgotten still cannot count twice, since its position has passed.
    constexpr std::size_t kMostAnswers = 256;
    if (answers_.size() == kMostAnswers)
        answers_.pop_front();
    answers_.emplace_back(name, answer);
    return answer;
}

QString PhoneInput::carryOut(const QJsonObject& request) {
    const QString sender = request.value("phone"_L1).toString();
    if (sender.isEmpty())
        json::refuseField("phone");
    const QJsonObject entry = request.value("entry"_L1).toObject();
    const bool isUndo = entry.value("type"_L1) == "undo"_L1;
    if (const QString meantFor = request.value("position"_L1).toString();
        store_.live() == nullptr || meantFor != position())
        throw InputError(whyTooLate(meantFor, isUndo));
    if (!isUndo) {
        input_.enterFromPhone(actionIn(entry), sender);
        return {};
    }
    if (!phoneMayUndo(store_.live()->game()))
        throw InputError(tr("There is nothing that a phone can undo."));
    return input_.undoFromPhone();
}

Action PhoneInput::actionIn(const QJsonObject& entry) const {
    const auto number = [&entry](const char* key) {
        return json::decode<int>(entry.value(QLatin1StringView(key)), key);
    };
    const Due due = store_.live()->state().due();
    const QJsonValue type = entry.value("type"_L1);
    if (type == "roll"_L1)
        return Roll{{number("die1"), number("die2")}};
    if (type == "pick"_L1)
        return Pick{number("player"), due, entry.value("split"_L1).toBool()};
    if (type == "press"_L1)
        return Press{number("rule")};
    if (type == "pass"_L1 && due != Due::RollForPoints)
        return Pass{};
    json::refuseName(type, "type");
}

QString PhoneInput::whyTooLate(const QString& position, bool isUndo) const {
    if (isUndo)
        return tr("Nothing was undone: the game has moved on meanwhile.");
    if (store_.live() == nullptr || !position.startsWith(gameName_) || !lastChangeWasNewStep_)
        return tr("Not entered: the game has moved on meanwhile.");
    const Timeline& timeline = store_.live()->timeline();
    return fillIn(tr("Not entered: %1 came first."), Narrator(timeline.state()).mention(timeline[timeline.size() - 1]));
}

} // namespace tablemate::phone
