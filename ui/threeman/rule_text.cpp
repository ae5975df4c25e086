#include "ui/threeman/rule_text.h"

#include <array>

namespace tablemate::ui {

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

QStringList RuleText::triggers() {
    return {tr("the total is"), tr("a die or the total is"), tr("the dice show"), tr("the dice match"),
            tr("its button is hit")};
}

QStringList RuleText::targets() {
    return {tr("the roller"), tr("the roller’s left"), tr("the roller’s right"), tr("the player across"),
            tr("the 3-man"),  tr("everyone"),          tr("everyone else"),      tr("a picked player")};
}

QStringList RuleText::effects() {
    return {tr("gets"), tr("the 3-man rule gives"), tr("rolls for points"), tr("the dice turn round"), tr("read out")};
}

QString RuleText::sentence(const Rule& rule) {
    const Trigger& trigger = rule.trigger;
    QString when = triggers()[static_cast<int>(trigger.kind)];
    if (trigger.kind == Trigger::Kind::Pair)
        when = fillIn(tr("%1 %2 and %3"), when, trigger.value, trigger.second);
    else if (trigger.kind < Trigger::Kind::Pair)
        when += u' ' + toText(trigger.value);

    const QString who = targets()[static_cast<int>(rule.target)];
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
    return rule.trigger.kind == Trigger::Kind::Button ? tr("button")
                                                      : fillIn(tr("%1 in 36"), rule.trigger.chanceIn36());
}

QStringList RuleText::notes(const RuleSet& rules) {
    QStringList notes{tr("Fewest points wins; in a tie, the lowest seat."),
                      rules.direction == Direction::Right
                          ? tr("The roller keeps the dice until no rule applies. Then they go to the right.")
                          : tr("The roller keeps the dice until no rule applies. Then they go to the left."),
                      tr("A roll for points sets off no other rule.")};
    notes << QStringList{tr("The first seat starts as the 3-man."), tr("The table chooses the first 3-man."),
                         tr("The first to roll a three becomes the 3-man.")}[static_cast<int>(rules.firstThreeMan)];
    if (rules.split)
        notes << tr("Doubles may be split: two players roll one die each.");
    if (rules.bounce)
        notes << tr("If the handed dice match too, they bounce once: the giver rolls, for twice the total.");
    notes << (rules.selfPick ? tr("Players may pick themselves.") : tr("Players may not pick themselves."));
    return notes;
}

QString RuleText::goal(const Goal& goal) {
    switch (goal.unit) {
    case Goal::Unit::Rolls: return tr("after %n roll(s)", nullptr, goal.amount);
    case Goal::Unit::Rounds: return tr("after %n round(s)", nullptr, goal.amount);
    case Goal::Unit::Minutes: return tr("after %n minute(s)", nullptr, goal.amount);
    case Goal::Unit::None: break;
    }
    return tr("when you say so");
}

} // namespace tablemate::ui
