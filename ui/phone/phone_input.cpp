#include "ui/phone/phone_input.h"

#include "engine/formats/json_codec.h"
#include "engine/formats/threeman/refusal_text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tablemate::phone {

using namespace threeman;

namespace {

int numberIn(const QJsonObject& tap, const char* key) {
    return json::decode<int>(tap.value(QLatin1StringView(key)), key);
}

Claim claimIn(const QJsonObject& tap) {
    const QJsonValue type = tap.value("type"_L1);
    if (type == "pass"_L1)
        return Action(Pass{});
    if (type == "pick"_L1)
        return Action(Pick{.player = numberIn(tap, "player"), .split = tap.value("split"_L1).toBool()});
    if (type == "press"_L1)
        return Action(Press{numberIn(tap, "rule")});
    if (type == "charge"_L1)
        return Action(Press{numberIn(tap, "rule"), numberIn(tap, "player")});
    if (type == "hasDice"_L1)
        return Action(SetRoller{numberIn(tap, "player")});
    if (type == "plus"_L1 || type == "minus"_L1)
        return Action(Adjust{numberIn(tap, "player"), type == "plus"_L1 ? 1 : -1});
    if (type == "end"_L1)
        return Action(End{});
    if (type == "undo"_L1)
        return Undo{numberIn(tap, "entry")};
    if (type == "redo"_L1)
        return Redo{numberIn(tap, "entry")};
    if (type == "rematch"_L1)
        return Rematch{};
    json::refuseName(type, "type");
}

QJsonObject offerView(const Offer& offer) {
    QJsonArray choices;
    for (const Offer::Choice& choice : offer.choices)
        choices.append(QJsonObject{{u"label"_s, choice.label}, {u"outcome"_s, choice.outcome}});
    return {{u"id"_s, offer.id}, {u"question"_s, offer.question}, {u"choices"_s, choices}};
}

} // namespace

QString nameOf(const Game& game) {
    return QString::number(qHash(headerLine(game.setup())), 36);
}

bool PhoneInput::isPhoneName(const QString& name) {
    static const QRegularExpression kPattern(QRegularExpression::anchoredPattern(u"[0-9a-z-]{1,32}"_s));
    return kPattern.match(name).hasMatch();
}

PhoneInput::Phone& PhoneInput::phoneNamed(const QString& name) {
    if (!phones_.contains(name)) {
        auto phone = std::make_unique<Phone>();
        if (const LiveGame* game = store_.live())
            for (const QByteArray& time : receiptsIn(game->saving().content(), name.toLatin1() + ' '))
                phone->heard = std::max<Time>(phone->heard, time.toLongLong());
        phones_.insert(name, phone.release());
    }
    return *phones_[name];
}

void PhoneInput::noteClock(const QString& phone, Time sent) {
    // The page gives a request up sooner, so a longer way than this means that a clock was set.
    constexpr Time kLongestWay = 6'000;
    std::optional<Time>& lag = phoneNamed(phone).lag;
    if (const Time seen = store_.now() - std::max<Time>(0, sent); !lag || seen < *lag || seen - *lag > kLongestWay)
        lag = seen;
}

bool PhoneInput::enter(const QJsonObject& request) {
    const QString name = request.value("phone"_L1).toString();
    const Time sent = request.value("sent"_L1).toInteger();
    if (!isPhoneName(name) || sent <= 0)
        return false;
    noteClock(name, sent);
    const QJsonArray taps = request.value("taps"_L1).toArray();
    for (const auto& value : taps) {
        const QJsonObject tap = value.toObject();
        const Time at = tap.value("at"_L1).toInteger();
        Phone& phone = phoneNamed(name);
        if (at <= phone.heard)
            continue;
        phone.heard = at;
        try {
            carryOut({name, std::min(at, sent) + phone.lag.value_or(0), name + u' ' + toText(at)}, tap);
        } catch (const InputError& error) {
            intake_.tell(name, {error.message(), Remark::Kind::Refused});
        }
    }
    return true;
}

void PhoneInput::carryOut(const Origin& origin, const QJsonObject& tap) {
    const QJsonValue type = tap.value("type"_L1);
    if (store_.live() == nullptr || tap.value("game"_L1) != nameOf(store_.live()->game())) {
        if (type != "rematch"_L1)
            throw InputError(tr("Not entered: that was for another game."));
        intake_.tell(origin.device, {tr("The next game has begun."), Remark::Kind::Counted});
    } else if (type == "die"_L1) {
        intake_.takeDie(origin, numberIn(tap, "face"), tap.value("me"_L1).toInt(kNobody));
    } else if (type == "drop"_L1) {
        intake_.dropDice(origin);
    } else if (type == "accept"_L1) {
        intake_.accept(origin, numberIn(tap, "offer"), numberIn(tap, "choice"));
    } else if (type == "decline"_L1) {
        intake_.decline(origin);
    } else if (type == "fix"_L1 || type == "delete"_L1) {
        intake_.takeFix(origin, fixIn(tap));
    } else {
        intake_.take(origin, claimIn(tap));
    }
}

Correction PhoneInput::fixIn(const QJsonObject& tap) const {
    const Timeline& timeline = store_.live()->timeline();
    Correction fix{{numberIn(tap, "entry"), numberIn(tap, "part")}, Edit::Delete};
    const int index = timeline.find(fix.target);
    if (index < 0)
        throw InputError(describe(Refusal::BadCorrection));
    if (tap.value("type"_L1) == "fix"_L1) {
        const auto* was = std::get_if<Roll>(&timeline[index].step.action);
        fix.edit = Edit::Replace;
        fix.move = Roll{.dice = {numberIn(tap, "die1"), numberIn(tap, "die2")},
                        .roller = was != nullptr ? was->roller : std::nullopt};
    }
    return fix;
}

QJsonObject PhoneInput::viewFor(const QString& phone) {
    const Remark remark = intake_.remarkTo(phone);
    QJsonArray dice;
    for (const int face : intake_.diceHeldFor(phone))
        dice.append(face);
    QJsonObject view{{u"heard"_s, static_cast<qint64>(phoneNamed(phone).heard)},
                     {u"dice"_s, dice},
                     {u"remark"_s, remark.text},
                     {u"isUrgent"_s, remark.kind >= Remark::Kind::LoneDie}};
    if (const std::optional<Offer> offer = intake_.offerTo(phone))
        view.insert(u"offer"_s, offerView(*offer));
    return view;
}

} // namespace tablemate::phone
