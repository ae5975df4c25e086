#include "ui/phone/snapshot.h"

#include "engine/formats/player_colours.h"
#include "engine/scorekeeper/input/headline.h"
#include "engine/scorekeeper/input/turn_input.h"
#include "engine/scorekeeper/wording/narration.h"
#include "engine/scorekeeper/wording/rule_text.h"
#include "ui/phone/phone_input.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tablemate::phone {

using namespace threeman;

namespace {

struct PageText {
    Q_DECLARE_TR_FUNCTIONS(PageText)
};

qsizetype bytesOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).size();
}

QJsonArray facesOf(Dice dice) {
    return {dice.first, dice.second};
}

QJsonObject logRow(const Narrator& narrator, const Record& record) {
    QJsonObject row{{u"title"_s, narrator.title(record)}, {u"reasons"_s, narrator.reasons(record)}};
    if (const auto* roll = std::get_if<Roll>(&record.step.action))
        row.insert(u"dice"_s, facesOf(roll->dice));
    if (record.step.role == Role::SteersOnly)
        row.insert(u"struck"_s, true);
    return row;
}

/// Who must roll or pick now.
QJsonArray playersDue(const State& state) {
    if (state.ended)
        return {};
    if (state.due() == Due::Roll)
        return {state.turn.roller};
    const Task& task = state.turn.tasks.front();
    if (isPick(task.due))
        return {task.giver};
    return task.second == kNobody ? QJsonArray{task.first} : QJsonArray{task.first, task.second};
}

QString noteOn(const State& state, const Standing& standing) {
    switch (state.player(standing.player).presence) {
    case Presence::Left: return PageText::tr("left");
    case Presence::SittingOut:
        return standing.pending == 0
                   ? PageText::tr("sitting out")
                   : fillIn(PageText::tr("sitting out, %1 on return"), Narrator::signedPoints(standing.pending));
    case Presence::Playing: break;
    }
    return state.turn.threeMan == standing.player ? PageText::tr("3-man") : QString();
}

QJsonArray standingsView(const State& state) {
    QJsonArray rows;
    for (const Standing& standing : standings(state)) {
        const Player& player = state.player(standing.player);
        const std::uint32_t colour = kPlayerColors.at(static_cast<std::size_t>(state.colourOf(standing.player)));
        rows.append(QJsonObject{{u"id"_s, standing.player},
                                {u"name"_s, toText(player.name)},
                                {u"colour"_s, u'#' + QString::number(colour, 16)},
                                {u"rank"_s, standing.rank},
                                {u"points"_s, static_cast<qint64>(player.points)},
                                {u"note"_s, noteOn(state, standing)}});
    }
    return rows;
}

QJsonArray padButtons(const State& state) {
    QJsonArray buttons;
    const auto offer = [&](const QString& label, const Action& action, const QJsonObject& entry) {
        if (!refusalOf(state, action))
            buttons.append(QJsonObject{{u"label"_s, label}, {u"entry"_s, entry}});
    };
    if (state.due() == Due::Roll)
        offer(PageText::tr("Dice pass on"), Pass{}, {{u"type"_s, u"pass"_s}});
    for (int index = 0; const Rule& rule : state.rules->rules) {
        if (rule.trigger.kind == Trigger::Kind::Button)
            offer(RuleText::name(rule.name), Press{index}, {{u"type"_s, u"press"_s}, {u"rule"_s, index}});
        ++index;
    }
    return buttons;
}

QJsonObject padView(const LiveGame& game) {
    const State& state = game.state();
    QJsonArray seats;
    for (const PlayerId id : state.seats)
        if (!state.ended && state.canPick(id))
            seats.append(id);
    QJsonObject pad{{u"takesDice"_s, !state.ended && !isPick(state.due())},
                    {u"loneDieTime"_s, state.isSplitRollDue() ? 0 : static_cast<int>(TurnInput::kIdleTime)},
                    {u"seats"_s, seats},
                    {u"buttons"_s, padButtons(state)},
                    {u"canUndo"_s, phoneMayUndo(game.game())}};
    if (state.canSplit())
        pad.insert(u"splitPrompt"_s, Narrator(state).prompt(true));
    return pad;
}

Points pointsFor(PlayerId player, const Events& events) {
    Points points = 0;
    for (const Event& event : events)
        if (event.player == player && event.changesPoints())
            points += event.points;
    return points;
}

} // namespace

QJsonObject snapshotOf(const LiveGame& game, QJsonObject head) {
    const State& state = game.state();
    const Timeline& timeline = game.timeline();
    const Record* lastStep = timeline.size() > 0 ? &timeline[timeline.size() - 1] : nullptr;
    const Headline headline = headlineOf({state, lastStep, game.now(), game.ending()});
    head.insert(u"prompt"_s, headline.prompt);
    head.insert(u"story"_s, headline.story);
    head.insert(u"progress"_s, headline.progress);
    head.insert(u"forPoints"_s, !state.ended && state.due() == Due::RollForPoints);
    head.insert(u"due"_s, playersDue(state));
    head.insert(u"standings"_s, standingsView(state));
    head.insert(u"pad"_s, padView(game));
    if (state.rolls > 0 && !state.ended)
        head.insert(u"dice"_s, facesOf(std::get<Roll>(timeline[timeline.indexOfRoll(state.rolls)].step.action).dice));

    constexpr int kFewestRows = 5; // A full table leaves no room otherwise.
    const Narrator narrator(state);
    QJsonArray log;
    head.insert(u"log"_s, log);
    qsizetype room = kSnapshotBytes - bytesOf(head);
    for (int step = timeline.size() - 1; step >= 0; --step) {
        const QJsonObject row = logRow(narrator, timeline[step]);
        room -= bytesOf(row) + 1;
        if (room < 0 && log.size() >= kFewestRows)
            break;
        log.append(row);
    }
    head.insert(u"log"_s, log);
    return head;
}

QJsonObject rulesView(const RuleSet& rules) {
    QJsonArray rows;
    for (const Rule& rule : rules.rules)
        rows.append(QJsonObject{{u"name"_s, RuleText::name(rule.name)},
                                {u"chance"_s, RuleText::chance(rule)},
                                {u"sentence"_s, RuleText::sentence(rule)}});
    return {
        {u"name"_s, RuleText::name(rules.name)}, {u"rules"_s, rows}, {u"notes"_s, RuleText::notes(rules).join(u' ')}};
}

QJsonObject whyView(const Timeline& timeline, const std::vector<Cause>& causes, PlayerId player, int position) {
    constexpr int kMostRows = 20;
    constexpr int kMostStepsSearched = 5000;
    const State& state = timeline.state();
    QJsonArray sums;
    for (const Cause& cause : causes)
        if (const Points points = cause.points[static_cast<std::size_t>(player)]; points != 0)
            sums.append(
                QJsonObject{{u"name"_s, cause.rule.empty() ? PageText::tr("Other") : RuleText::name(cause.rule)},
                            {u"points"_s, Narrator::signedPoints(points)}});
    QJsonArray rows;
    const int earliest = std::max(0, position - kMostStepsSearched);
    while (position > earliest && rows.size() < kMostRows) {
        const Record& record = timeline[--position];
        if (const Points points = pointsFor(player, record.events); points != 0) {
            QJsonObject row = logRow(Narrator(state), record);
            row.insert(u"points"_s, Narrator::signedPoints(points));
            rows.append(row);
        }
    }
    return {{u"title"_s, fillIn(PageText::tr("Why %1 has %2"), state.player(player).name, state.player(player).points)},
            {u"causes"_s, sums},
            {u"rows"_s, rows},
            {u"rest"_s, position}};
}

QString pageLanguage() {
    return PageText::tr("en", "the code of this language");
}

QJsonObject pageWords() {
    return {{u"scores"_s, PageText::tr("Scores")},
            {u"rolls"_s, PageText::tr("Rolls")},
            {u"rules"_s, PageText::tr("Rules")},
            {u"whoAreYou"_s, PageText::tr("I am…")},
            {u"iAm"_s, PageText::tr("I am %1")},
            {u"yourTurn"_s, PageText::tr("Your turn")},
            {u"tapForWhy"_s, PageText::tr("Tap a name to see why they have their points.")},
            {u"noRolls"_s, PageText::tr("No rolls yet.")},
            {u"noPoints"_s, PageText::tr("No points yet.")},
            {u"back"_s, PageText::tr("Back")},
            {u"earlier"_s, PageText::tr("Show earlier ones")},
            {u"firstDie"_s, PageText::tr("Tap the first die")},
            {u"secondDie"_s, PageText::tr("Tap the second die")},
            {u"pick"_s, PageText::tr("Tap who was picked")},
            {u"split"_s, PageText::tr("Split")},
            {u"undo"_s, PageText::tr("Undo")},
            {u"dropDie"_s, PageText::tr("Drop the %1")},
            {u"loneDie"_s, PageText::tr("The lone %1 was dropped. Enter both dice again.")},
            {u"overtaken"_s, PageText::tr("Someone else was quicker. Your %1 was dropped.")},
            {u"connecting"_s, PageText::tr("Connecting…")},
            {u"noGame"_s, PageText::tr("The scores will appear here when a game starts.")},
            {u"cutOff"_s, PageText::tr("Cut off from the laptop. Trying again…")},
            {u"expired"_s, PageText::tr("This link no longer works. Scan the code on the laptop again.")}};
}

} // namespace tablemate::phone
