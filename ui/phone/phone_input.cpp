#include "ui/phone/phone_input.h"

#include "engine/formats/json_codec.h"
#include "engine/formats/threeman/refusal_text.h"

#include <QRegularExpression>

namespace tablemate::phone {

using namespace threeman;

namespace {

int numberIn(const QJsonObject& tap, const char* key) {
    return json::decode<int>(tap.value(QLatin1StringView(key)), key);
}

Dice diceIn(const QJsonObject& tap) {
    return {numberIn(tap, "die1"), numberIn(tap, "die2")};
}

Action actionIn(const QJsonObject& tap) {
    const QJsonValue type = tap.value("type"_L1);
    if (type == "roll"_L1)
        return Roll{diceIn(tap)};
    if (type == "pass"_L1)
        return Pass{};
    if (type == "pick"_L1)
        return Pick{.player = numberIn(tap, "player"), .split = tap.value("split"_L1).toBool()};
    if (type == "press"_L1)
        return Press{numberIn(tap, "rule")};
    if (type == "charge"_L1)
        return Press{numberIn(tap, "rule"), numberIn(tap, "player")};
    if (type == "hasDice"_L1)
        return SetRoller{numberIn(tap, "player")};
    if (type == "plus"_L1 || type == "minus"_L1)
        return Adjust{numberIn(tap, "player"), type == "plus"_L1 ? 1 : -1};
    if (type == "end"_L1)
        return End{};
    json::refuseName(type, "type");
}

Fix fixIn(const QJsonObject& tap, const Timeline& timeline) {
    Correction fix{{numberIn(tap, "entry"), numberIn(tap, "part")}, Edit::Delete};
    const int index = timeline.find(fix.target);
    if (index < 0)
        throw InputError(describe(Refusal::BadCorrection));
    if (tap.value("type"_L1) == "fix"_L1) {
        const auto* was = std::get_if<Roll>(&timeline[index].step.action);
        fix.edit = Edit::Replace;
        fix.move = Roll{.dice = diceIn(tap), .roller = was != nullptr ? was->roller : std::nullopt};
    }
    return {fix};
}

} // namespace

bool PhoneInput::isName(const QString& text) {
    static const QRegularExpression kPattern(QRegularExpression::anchoredPattern(u"[0-9a-z-]{1,32}"_s));
    return kPattern.match(text).hasMatch();
}

QString PhoneInput::enter(const Device& phone, const QString& tapName, const QJsonObject& tap) {
    const QString receipt = phone + u' ' + tapName;
    if (const QString* known = answers_.object(receipt))
        return *known;
    QString refusal;
    try {
        carryOut(phone, receipt, tap);
    } catch (const InputError& error) {
        refusal = error.message();
    }
    answers_.insert(receipt, new QString(refusal));
    return refusal;
}

void PhoneInput::carryOut(const Device& phone, const QString& receipt, const QJsonObject& tap) {
    const LiveGame* game = scorekeeper_.store.live();
    if (game == nullptr || tap.value("position"_L1) != scorekeeper_.scoring.position()) {
        if (game != nullptr && hasReceipt(game->saving().content(), receipt))
            return; // It counted before a restart.
        throw InputError(tr("The game had moved on."));
    }
    scorekeeper_.replies.setRemark(phone, {});
    scorekeeper_.intake.take(phone, reportIn(tap), receipt);
}

Report PhoneInput::reportIn(const QJsonObject& tap) const {
    const QJsonValue type = tap.value("type"_L1);
    if (type == "takeOver"_L1)
        return TakeOver{};
    if (type == "throw"_L1 && scorekeeper_.store.live()->state().appThrows)
        return Throw{};
    if (type == "undo"_L1)
        return Undo{};
    if (type == "redo"_L1)
        return Redo{};
    if (type == "rematch"_L1)
        return Rematch{};
    if (type == "accept"_L1)
        return Answer{numberIn(tap, "offer"), numberIn(tap, "choice")};
    if (type == "decline"_L1)
        return Answer{numberIn(tap, "offer")};
    if (type == "skip"_L1)
        return Skip{};
    if (type == "fix"_L1 || type == "delete"_L1)
        return fixIn(tap, scorekeeper_.store.live()->timeline());
    return actionIn(tap);
}

} // namespace tablemate::phone
