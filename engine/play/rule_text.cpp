#include "play/rule_text.h"

#include <array>

namespace tablemate::threeman {

QString RuleText::name(const std::string& name) {
    static constexpr std::array kBuiltIn{
        QT_TR_NOOP("Classic"), QT_TR_NOOP("Ten is social"), QT_TR_NOOP("Split and bounce"),
        QT_TR_NOOP("Three"),   QT_TR_NOOP("Seven"),         QT_TR_NOOP("Nine"),
        QT_TR_NOOP("Eleven"),  QT_TR_NOOP("Social"),        QT_TR_NOOP("Doubles")};
    for (const char* builtIn : kBuiltIn)
        if (name == builtIn)
            return tr(builtIn);
    return toText(name);
}

QString RuleText::phrase(Trigger::Kind value) {
    switch (value) {
    case Trigger::Kind::Total: return tr("the total is");
    case Trigger::Kind::FaceOrTotal: return tr("a die or the total is");
    case Trigger::Kind::Pair: return tr("the dice show");
    case Trigger::Kind::Doubles: return tr("the dice match");
    case Trigger::Kind::Button: return tr("someone calls it");
    }
    return {};
}

QString RuleText::phrase(Target value) {
    switch (value) {
    case Target::Roller: return tr("the roller");
    case Target::Left: return tr("the roller’s left");
    case Target::Right: return tr("the roller’s right");
    case Target::Across: return tr("the player across");
    case Target::ThreeMan: return tr("the 3-man");
    case Target::Everyone: return tr("everyone");
    case Target::EveryoneElse: return tr("everyone else");
    case Target::Picked: return tr("a picked player");
    }
    return {};
}

QString RuleText::phrase(Effect value) {
    switch (value) {
    case Effect::Points: return tr("gets");
    case Effect::ThreeManRule: return tr("the 3-man gets");
    case Effect::RollForPoints: return tr("rolls for points");
    case Effect::Reverse: return tr("the dice turn round");
    case Effect::Say: return tr("read out");
    }
    return {};
}

QString RuleText::phrase(Direction value) {
    switch (value) {
    case Direction::Right: return tr("The dice travel right");
    case Direction::Left: return tr("The dice travel left");
    }
    return {};
}

QString RuleText::phrase(FirstThreeMan value) {
    switch (value) {
    case FirstThreeMan::FirstSeat: return tr("The first seat starts as the 3-man");
    case FirstThreeMan::Chosen: return tr("The table chooses the first 3-man");
    case FirstThreeMan::FirstThree: return tr("The first three rolled takes the hat");
    }
    return {};
}

QString RuleText::phrase(Goal::Unit value) {
    switch (value) {
    case Goal::Unit::None: return tr("When we say so");
    case Goal::Unit::Rolls: return tr("After this many rolls:");
    case Goal::Unit::Rounds: return tr("After this many rounds:");
    case Goal::Unit::Minutes: return tr("After this many minutes:");
    }
    return {};
}

QString RuleText::sentence(const Rule& rule) {
    const Trigger& trigger = rule.trigger;
    const Trigger::Ranges ranges = Trigger::rangesOf(trigger.kind);
    QString when = phrase(trigger.kind);
    if (ranges.highestSecond > 0)
        when = fillIn(tr("%1 %2 and %3"), when, trigger.value, trigger.second);
    else if (ranges.highestValue > 0)
        when += u' ' + toText(trigger.value);

    const QString who = phrase(rule.target);
    switch (rule.effect) {
    case Effect::Points: return fillIn(tr("When %1, %2 gets %n point(s).", nullptr, rule.points), when, who);
    case Effect::ThreeManRule:
        return fillIn(tr("When %1, the 3-man gets %n point(s). If the 3-man rolled it, they pick a new 3-man instead.",
                         nullptr, rule.points),
                      when);
    case Effect::RollForPoints: return fillIn(tr("When %1, %2 rolls and gets the total."), when, who);
    case Effect::Reverse: return fillIn(tr("When %1, the dice turn round and travel the other way."), when);
    case Effect::Say: break;
    }
    return fillIn(tr("When %1, read out: %2"), when, rule.text);
}

QString RuleText::chance(const Rule& rule) {
    return rule.trigger.kind == Trigger::Kind::Button ? tr("called")
                                                      : fillIn(tr("%1 in 36"), rule.trigger.chanceIn36());
}

QStringList RuleText::notes(const RuleSet& rules) {
    QStringList notes{tr("Fewest points wins. A tie goes to whoever comes first, going right from the first seat."),
                      rules.direction == Direction::Right
                          ? tr("The roller keeps the dice until no rule applies. Then they go to the right.")
                          : tr("The roller keeps the dice until no rule applies. Then they go to the left."),
                      tr("A roll for points sets off no other rule.")};
    notes << fillIn(tr("%1."), phrase(rules.firstThreeMan));
    if (rules.split)
        notes << tr("Doubles may be split: two players roll one die each.");
    if (rules.bounce)
        notes << tr("If the handed dice match too, they bounce once: the giver rolls, for twice the total.");
    notes << (rules.selfPick ? tr("Players may pick themselves.") : tr("Players may not pick themselves."));
    return notes;
}

QString RuleText::goal(const Goal& goal, bool more) {
    const int count = goal.amount;
    switch (goal.unit) {
    case Goal::Unit::Rolls:
        return more ? tr("after %n more roll(s)", nullptr, count) : tr("after %n roll(s)", nullptr, count);
    case Goal::Unit::Rounds:
        return more ? tr("after %n more round(s)", nullptr, count) : tr("after %n round(s)", nullptr, count);
    case Goal::Unit::Minutes:
        return more ? tr("after %n more minute(s)", nullptr, count) : tr("after %n minute(s)", nullptr, count);
    case Goal::Unit::None: break;
    }
    return tr("when you say so");
}

} // namespace tablemate::threeman
