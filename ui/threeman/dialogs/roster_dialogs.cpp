#include "ui/threeman/dialogs/roster_dialogs.h"

#include "engine/formats/threeman/names.h"
#include "engine/formats/threeman/refusal_text.h"
#include "engine/scorekeeper/wording/rule_text.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QSpinBox>

namespace tablemate::ui {

using namespace threeman;

namespace {

/// Choice i is the gap on the right of `seats[i]`.
QComboBox* makeGapChoice(const State& state, const std::vector<PlayerId>& seats) {
    QStringList gaps;
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        gaps << fillIn(RosterDialogs::tr("Between %1 and %2"), state.player(seats[seat]).name,
                       state.player(seats[(seat + 1) % seats.size()]).name);
    return makeChoice(RosterDialogs::tr("Seat"), "seat", gaps);
}

/// Offers the average, which can be changed or declined. The offer follows the game, since phones play on meanwhile.
/// Returns what was chosen.
std::function<CatchUp()> addCatchUp(FormDialog& dialog, const LiveGame& game, const std::function<Points()>& average,
                                    const QString& label, const QString& why) {
    QSpinBox* points = makeSpinBox(label, "points", -kMaxCatchUp, kMaxCatchUp);
    auto offer = [points, average, offered = 0]() mutable {
        const int former = std::exchange(offered, static_cast<int>(std::clamp(average(), -kMaxCatchUp, kMaxCatchUp)));
        if (points->value() == former && !points->findChild<QLineEdit*>()->isModified()) {
            points->setValue(offered);
            points->selectAll();
        }
    };
    offer();
    QObject::connect(&game, &LiveGame::changed, points, offer);
    dialog.addRow(label, points);
    dialog.addRow(makeParagraph(
        why + u' ' +
        RosterDialogs::tr("Without these points, missing rolls would be the way to win. Enter 0 to go without.")));
    return [points, average] { return CatchUp{points->value(), points->value() == average()}; };
}

} // namespace

void RosterDialogs::join(QWidget* parent, LiveGame& game, const People& people, PlayerId neighbour) {
    const State& state = game.state();
    auto* dialog = new FormDialog(parent, tr("Someone joins"), tr("Join"));
    QLineEdit* name = makeField(tr("Name"), "name");
    QStringList known;
    for (const KnownPerson& person : people.known())
        known << toText(person.name);
    auto* completer = new QCompleter(known, name);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    name->setCompleter(completer);
    QComboBox* gap = makeGapChoice(state, state.seats);
    gap->setCurrentIndex(state.seatOf(neighbour));
    dialog->addRow(tr("Name"), name);
    dialog->addRow(tr("Seat"), gap);
    const auto catchUp = addCatchUp(
        *dialog, game, [&state] { return state.tableAverage(); }, tr("Starts on"), tr("This is the table’s average."));
    if (state.seatCount() == kMaxSeats)
        dialog->showError(describe(Refusal::TableFull));
    dialog->openWith([name, gap, catchUp, &game, &people] {
        game.submit(Join{people.joining(game.state(), name->text()), gap->currentIndex() + 1, catchUp()});
    });
}

void RosterDialogs::comeBack(QWidget* parent, LiveGame& game, PlayerId player) {
    auto* dialog =
        new FormDialog(parent, fillIn(tr("%1 comes back"), game.state().player(player).name), tr("Come back"));
    const auto catchUp = addCatchUp(
        *dialog, game, [&game, player] { return game.state().missedAverage(player); }, tr("Gains"),
        tr("This is the average of what the others took meanwhile."));
    dialog->openWith([catchUp, player, &game] { game.submit(ComeBack{player, catchUp()}); });
}

void RosterDialogs::moveSeat(QWidget* parent, LiveGame& game, PlayerId player) {
    const State& state = game.state();
    auto* dialog = new FormDialog(parent, fillIn(tr("%1 moves"), state.player(player).name), tr("Move"));
    std::vector<PlayerId> others = state.seats;
    std::erase(others, player);
    QComboBox* gap = makeGapChoice(state, others);
    gap->insertItem(0, tr("In the first seat"));
    gap->setCurrentIndex(state.seatOf(player));
    dialog->addRow(tr("Seat"), gap);
    dialog->openWith([gap, player, &game] {
        if (gap->currentIndex() != game.state().seatOf(player))
            game.submit(MoveSeat{player, gap->currentIndex()});
    });
}

void RosterDialogs::rename(QWidget* parent, LiveGame& game, PlayerId player) {
    const std::string current = game.state().player(player).name;
    auto* dialog = new FormDialog(parent, fillIn(tr("Rename %1"), current), tr("Rename"));
    QLineEdit* name = makeField(tr("Name"), "name");
    name->setText(toText(current));
    name->selectAll();
    dialog->addRow(tr("Name"), name);
    const char currentKey = game.state().player(player).key;
    QComboBox* key = makeChoice(tr("Key"), "key", {});
    for (char letter = 'A'; letter <= 'Z'; ++letter)
        if (letter == currentKey || !refusalOf(game.state(), Rename{player, current, letter}))
            key->addItem(QString(QLatin1Char(letter)));
    key->setCurrentText(QString(QLatin1Char(currentKey)));
    dialog->addRow(tr("Key"), key);
    dialog->openWith([=, &game] {
        const std::string wanted = personFor(game.state(), name->text(), player).name;
        const char wantedKey = key->currentText().front().toLatin1();
        if (wanted != current || wantedKey != currentKey)
            game.submit(Rename{player, wanted, wantedKey != currentKey ? wantedKey : '\0'});
    });
}

void RosterDialogs::adjust(QWidget* parent, LiveGame& game, PlayerId player) {
    auto* dialog = new FormDialog(parent, fillIn(tr("Points for %1"), game.state().player(player).name), tr("Apply"));
    QSpinBox* points = makeSpinBox(tr("Points"), "points", -kMaxAdjustment, kMaxAdjustment);
    points->setValue(1);
    points->selectAll();
    QLineEdit* reason = makeField(tr("Reason"), "reason");
    dialog->addRow(tr("Points"), points);
    dialog->addRow(tr("Reason"), reason);
    dialog->addRow(makeParagraph(tr("A minus sign takes points off. The reason goes in the log.")));
    dialog->openWith([points, reason, player, &game] {
        game.submit(Adjust{player, points->value(), tidyText(reason->text()).toStdString()});
    });
}

void RosterDialogs::makeRule(QWidget* parent, LiveGame& game) {
    auto* dialog = new FormDialog(parent, tr("Make a rule"), tr("Add the rule"));
    QLineEdit* words = makeField(tr("The rule"), "newRule");
    words->setPlaceholderText(tr("such as No swearing"));
    dialog->addRow(words);
    dialog->addRow(makeParagraph(
        tr("When someone breaks it, click the rule or type the key beside it. Then choose who gets a point.")));
    dialog->openWith([words, &game] {
        const QString name = tidyText(words->text());
        auto rules = std::make_shared<RuleSet>(*game.state().rules);
        if (name.isEmpty())
            throw InputError(tr("Type the rule first."));
        if (const QString fault = nameFault(name, kMaxRuleNameLength); !fault.isEmpty())
            throw InputError(fault);
        if (rules->rules.size() == kMaxRules)
            throw InputError(fillIn(tr("A set holds at most %1 rules."), kMaxRules));
        rules->name = RuleText::kUnsavedName;
        rules->rules.push_back(
            {.name = name.toStdString(), .trigger = {Trigger::Kind::Button}, .target = Target::Picked});
        game.submit(SetRules{rules});
    });
}

} // namespace tablemate::ui
