#include "play/narration.h"

#include "play/rule_text.h"
#include "threeman/standings.h"

namespace tablemate::threeman {

QString Narrator::name(PlayerId player) const {
    return player == kNobody ? tr("The table") : toText(state_.player(player).name);
}

QString Narrator::signedPoints(Points points) {
    return (points < 0 ? u"−"_s : u"+"_s) + toText(std::abs(points));
}

QString Narrator::prompt(bool splitting) const {
    if (state_.ended) {
        const PlayerId winner = leaders(state_).front();
        const Points points = state_.player(winner).points;
        return fillIn(tr("%1 wins with %2 point(s)", nullptr, points == 1 ? 1 : 2), name(winner), points);
    }
    if (state_.due() == Due::Roll)
        return fillIn(tr("%1 rolls"), name(state_.turn.roller));
    const Task& task = state_.turn.tasks.front();
    switch (task.due) {
    case Due::ThreeManPick:
        return task.giver == kNobody ? tr("Who is the 3-man?") : fillIn(tr("%1 picks the new 3-man"), name(task.giver));
    case Due::PointsPick:
        return fillIn(tr("%1 picks who gets %n point(s)", nullptr, task.rule->points), name(task.giver));
    case Due::RollerPick:
        return fillIn(splitting ? tr("%1 picks who rolls die one") : tr("%1 picks who rolls for points"),
                      name(task.giver));
    case Due::SecondRollerPick: return fillIn(tr("%1 picks who rolls die two"), name(task.giver));
    case Due::Roll:
    case Due::RollForPoints:
    case Due::DeferredRule: break;
    }
    if (task.second != kNobody)
        return fillIn(tr("%1 and %2 roll a die each"), name(task.first), name(task.second));
    return fillIn(task.bounced ? tr("%1 rolls for double points") : tr("%1 rolls for points"), name(task.first));
}

QString Narrator::resultNote() const {
    QStringList tied;
    for (const PlayerId player : leaders(state_))
        tied << name(player);
    const QString last = tied.takeLast();
    const QString note = tied.isEmpty()
                             ? tr("Fewest points after %n roll(s).", nullptr, state_.rolls)
                             : fillIn(tr("%1 and %2 tied. The lowest seat breaks the tie."), tied.join(u", "_s), last);
    const auto owesRoll = [](const Task& task) { return task.rule && task.rule->effect == Effect::RollForPoints; };
    return std::ranges::any_of(state_.turn.tasks, owesRoll) ? fillIn(tr("%1 A roll for points was left unmade."), note)
                                                            : note;
}

QString Narrator::roller(const Record& record) const {
    QString text = name(record.actor);
    if (record.partner != kNobody)
        text = fillIn(tr("%1 and %2, a die each"), text, name(record.partner));
    else if (record.due == Due::RollForPoints)
        text = fillIn(tr("%1, for points"), text);
    return std::get<Roll>(record.step.action).byApp ? fillIn(tr("%1 (rolled by the app)"), text) : text;
}

QString Narrator::correctionText(const Corrected& note) const {
    QString what = note.wasPick ? tr("The pick after roll %1 was corrected") : tr("Roll %1 was corrected");
    if (note.edit == Edit::Insert)
        what = tr("A roll was inserted before roll %1");
    else if (note.edit == Edit::Delete)
        what = note.wasPick ? tr("The pick after roll %1 was deleted") : tr("Roll %1 was deleted");
    return fillIn(note.scope == Scope::Onwards ? tr("%1, and the rest worked out again") : u"%1"_s,
                  fillIn(what, note.roll));
}

QString Narrator::title(const Record& record) const {
    const QString text = std::visit(
        Overloaded{
            [&](const Roll&) { return roller(record); },
            [&](const Pass&) { return fillIn(tr("%1, faces not caught"), name(record.actor)); },
            [&](const Pick& pick) {
                return fillIn(pick.split ? tr("%1 splits the dice: die one to %2") : tr("%1 picks %2"),
                              name(record.actor), name(pick.player));
            },
            [&](const Press&) { return fillIn(tr("Button, on %1’s turn"), name(record.actor)); },
            [&](const Join& join) { return fillIn(tr("%1 joins in seat %2"), join.person.name, join.seat + 1); },
            [&](const SitOut& out) { return fillIn(tr("%1 sits out"), name(out.player)); },
            [&](const ComeBack& back) { return fillIn(tr("%1 comes back"), name(back.player)); },
            [&](const Leave& leave) { return fillIn(tr("%1 leaves"), name(leave.player)); },
            [&](const MoveSeat& move) { return fillIn(tr("%1 moves to seat %2"), name(move.player), move.seat + 1); },
            [&](const Rename& rename) {
                return fillIn(tr("New name for key %1: %2"), QString(QLatin1Char(state_.player(rename.player).key)),
                              rename.name);
            },
            [&](const Adjust&) { return tr("Points by hand"); },
            [&](const SetRoller&) { return tr("Roller set by hand"); },
            [&](const SetThreeMan&) { return tr("3-man set by hand"); },
            [&](const SetRules& set) { return fillIn(tr("Rules from here on: %1"), RuleText::name(set.rules->name)); },
            [&](const SetGoal& set) {
                return fillIn(tr("The game ends %1"), RuleText::goal(set.goal, set.fromNow && record.roll > 0));
            },
            [&](const End&) { return tr("The game is over"); },
            [&](const PlayOn&) { return tr("Playing on past the agreed end"); },
            [&](const Resume&) { return tr("Play goes on"); },
            [&](const Corrected& note) { return correctionText(note); },
        },
        record.step.action);
    if (record.step.role == Role::SteersOnly)
        return fillIn(tr("%1 (struck out)"), text);
    return record.step.amended && !std::holds_alternative<Corrected>(record.step.action)
               ? fillIn(tr("%1 (by correction)"), text)
               : text;
}

QString Narrator::scoreText(const Record& record, const Events& events) const {
    const Rule& rule = *events.front().rule;
    const QString who = name(events.front().player);
    const QString points = signedPoints(events.front().points);
    if (rule.effect == Effect::RollForPoints) {
        QStringList shares;
        for (const Event& event : events)
            shares << name(event.player) + u' ' + signedPoints(event.points);
        const Roll* roll = std::get_if<Roll>(&record.step.action);
        const bool doubled = roll != nullptr && events.front().points == Points{2} * roll->dice.total();
        return doubled ? fillIn(tr("%1, twice the total"), shares.front()) : shares.join(u", "_s);
    }
    switch (rule.effect == Effect::ThreeManRule ? Target::ThreeMan : rule.target) {
    case Target::ThreeMan: return fillIn(tr("%1, the 3-man, %2"), who, points);
    case Target::Left: return fillIn(tr("%1, on %2’s left, %3"), who, name(record.actor), points);
    case Target::Right: return fillIn(tr("%1, on %2’s right, %3"), who, name(record.actor), points);
    case Target::Across: return fillIn(tr("%1, across from %2, %3"), who, name(record.actor), points);
    case Target::Everyone: return fillIn(tr("everyone %1"), points);
    case Target::EveryoneElse: return fillIn(tr("everyone but %1 %2"), name(record.actor), points);
    case Target::Roller:
    case Target::Picked: break;
    }
    return who + u' ' + points;
}

QString Narrator::askText(const Event& event) const {
    if (event.rule->effect == Effect::ThreeManRule)
        return fillIn(tr("%1 has the hat, and picks the new 3-man"), name(event.player));
    return fillIn(event.rule->effect == Effect::Points ? tr("%1 gives points away") : tr("%1 hands the dice over"),
                  name(event.player));
}

QString Narrator::beatText(const Record& record, const Events& events) const {
    const Event& event = events.front();
    const QString who = name(event.player);
    switch (event.kind) {
    case Event::Kind::Scored: return scoreText(record, events);
    case Event::Kind::Adjusted: {
        const std::string& reason = std::get<Adjust>(record.step.action).reason;
        return fillIn(u"%1 %2%3"_s, who, signedPoints(event.points), reason.empty() ? reason : ": " + reason);
    }
    case Event::Kind::CaughtUp: return fillIn(tr("%1 %2, for the rolls missed"), who, signedPoints(event.points));
    case Event::Kind::HatMoved:
        return event.player == kNobody ? tr("The hat needs a new owner") : fillIn(tr("%1 is now the 3-man"), who);
    case Event::Kind::PickAsked: return askText(event);
    case Event::Kind::Handed:
        return event.other == kNobody ? fillIn(tr("%1 must roll for points"), who)
                                      : fillIn(tr("die one is %1’s, die two is %2’s"), who, name(event.other));
    case Event::Kind::Bounced: return fillIn(tr("doubles again, so the dice bounce back to %1"), who);
    case Event::Kind::Reversed: return tr("the dice now travel the other way");
    case Event::Kind::Said: return toText(event.rule->text);
    case Event::Kind::NobodyHasHat: return tr("nobody has the hat");
    case Event::Kind::Waived: return tr("what was owed is dropped");
    case Event::Kind::DicePassed: break;
    }
    return fillIn(std::holds_alternative<Roll>(record.step.action) ? tr("Nothing: the dice pass to %1")
                                                                   : tr("The turn goes to %1"),
                  who);
}

std::vector<Beat> Narrator::beats(const Record& record) const {
    std::vector<Beat> all;
    for (const Event& event : record.events) {
        const bool continues =
            !all.empty() && event.kind == Event::Kind::Scored && all.back().events.back().rule == event.rule;
        (continues ? all.back() : all.emplace_back()).events.push_back(event);
    }
    for (Beat& beat : all) {
        beat.text = beatText(record, beat.events);
        if (const RulePtr& rule = beat.events.front().rule)
            beat.text = fillIn(tr("%1: %2"), RuleText::name(rule->name), beat.text);
    }
    return all;
}

QString Narrator::reasons(const Record& record) const {
    if (record.step.role == Role::SteersOnly)
        return tr("As first entered. It no longer counts.");
    QStringList sentences;
    for (const Beat& beat : beats(record))
        sentences << (QStringView(u".!?").contains(beat.text.back()) ? beat.text : beat.text + u'.');
    return sentences.isEmpty() && record.step.isCountedRoll() ? tr("No points.") : sentences.join(u' ');
}

QString Narrator::story(const Record& record) const {
    const Action& action = record.step.action;
    const bool speaksForItself =
        !record.events.empty() && (std::holds_alternative<Pick>(action) || std::holds_alternative<Press>(action));
    if (speaksForItself || std::holds_alternative<Roll>(action))
        return reasons(record);
    return (title(record) + u". "_s + reasons(record)).trimmed();
}

} // namespace tablemate::threeman
