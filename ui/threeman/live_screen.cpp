#include "ui/threeman/live_screen.h"

#include "ui/common/key_router.h"
#include "ui/threeman/dialogs/correction_dialog.h"
#include "ui/threeman/dialogs/roster_dialogs.h"
#include "ui/threeman/dialogs/rule_editor.h"
#include "ui/threeman/keys.h"
#include "ui/threeman/scores/side_panel.h"
#include "ui/threeman/table/dice_pad.h"
#include "ui/threeman/table/prompt_panel.h"
#include "ui/threeman/table/table_view.h"
#include "ui/threeman/table/transport_bar.h"
#include "ui/threeman/three_man_actions.h"

#include <QKeyEvent>
#include <QMenu>

namespace tablemate::ui {

using namespace threeman;

namespace {

void popUpMenu(QWidget* parent, QPoint screenPosition, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(screenPosition);
}

} // namespace

LiveScreen::LiveScreen(LiveGame& game, TurnInput& input, const ThreeManActions& actions, Preferences& preferences)
    : GameScreen(game.timeline(), actions, preferences, true), game_(game), input_(input), actions_(actions),
      pad_(new DicePad(game, input, actions)) {
    setObjectName("liveScreen"_L1);
    showBar(pad_);
    connectActions();
    connect(&game, &LiveGame::changed, this, [this](const Update& update) {
        replaying_ = false;
        playhead_.seek(timeline().size(), update.isNewStep());
    });
    connect(&playhead_, &Playhead::moved, this, [this](bool animate) {
        refreshControls();
        showPosition(animate);
    });
    const auto refreshPrompt = [this] {
        refreshControls();
        showPrompt();
    };
    connect(&input_, &TurnInput::changed, this, refreshPrompt);
    connect(&game, &LiveGame::timePassed, this, refreshPrompt);
    connect(&input_, &TurnInput::attention, prompt_, &PromptPanel::drawAttention);
    connect(table_, &TableView::seatClicked, this, &LiveScreen::onSeatClicked);
    connect(table_, &TableView::seatMenuRequested, this, &LiveScreen::showPlayerMenu);
    connect(side_, &SidePanel::playerMenuRequested, this, &LiveScreen::showPlayerMenu);
    connect(side_, &SidePanel::stepMenuRequested, this, &LiveScreen::showStepMenu);
    connect(side_, &SidePanel::stepChosen, this, [this](int step) {
        if (canEdit(timeline()[step], Edit::Replace))
            CorrectionDialog::openFor(this, game_, step, Edit::Replace);
    });
    connect(side_, &SidePanel::scrubbed, this, &LiveScreen::scrubTo);
    refreshControls();
    showPosition(false);
}

void LiveScreen::connectActions() {
    const auto on = [this](QAction* action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(actions_.rollForMe, [this] { input_.rollForMe(); });
    on(actions_.houseRules, &LiveScreen::changeRules);
    on(actions_.agreeEnd, [this] { RosterDialogs::setGoal(this, game_); });
    on(actions_.endGame, [this] { input_.submit(End{}); });
    on(actions_.join, [this] { RosterDialogs::join(this, game_, preferences_, game_.state().seats.back()); });
}

Moment LiveScreen::moment() const {
    if (replaying_)
        return GameScreen::moment();
    return {game_.state(), playhead_.lastStep(), game_.now(), game_.ending(), input_.splitting()};
}

bool LiveScreen::handleKey(const QKeyEvent& key) {
    const bool isEscape = key.key() == Qt::Key_Escape;
    if (replaying_) {
        if (isEscape)
            returnToLive();
        else if (digitOf(key) >= 0)
            prompt_->drawAttention(tr("This is a replay. Esc goes back to live."));
        return isEscape || digitOf(key) >= 0 || transport()->handleKey(key);
    }
    if (const auto meaning = meaningOf(key); meaning && input_.press(*meaning))
        return true;
    if (!isEscape || side_->explainedPlayer() == kNobody || side_->isHidden())
        return false;
    side_->explainPoints(kNobody);
    return true;
}

bool LiveScreen::canUndo() const {
    return !replaying_ && (game_.game().undoable() != nullptr || input_.isMidEntry());
}
bool LiveScreen::canRedo() const {
    return !replaying_ && game_.game().redoable() != nullptr;
}

void LiveScreen::refreshControls() {
    table_->setLoneDie(replaying_ ? 0 : input_.loneDie());
    pad_->refresh();
    if (replaying_)
        showBar(transport());
    else if (game_.state().ended)
        showBar(afterwardsBar());
    else
        showBar(game_.ending() == Ending::Missed && game_.state().due() == Due::Roll ? missedEndBar() : pad_);
    Q_EMIT undoStateChanged();
    if (std::exchange(wasInPlay_, isInPlay()) != isInPlay())
        Q_EMIT inPlayChanged();
}

TransportBar* LiveScreen::transport() {
    if (transport_ == nullptr) {
        transport_ = new TransportBar(playhead_, *table_, tr("Replay"), tr("Back to live"));
        connect(transport_, &TransportBar::leaveRequested, this, &LiveScreen::returnToLive);
    }
    return transport_;
}

QWidget* LiveScreen::afterwardsBar() {
    if (afterwards_ == nullptr)
        afterwards_ =
            new Card(row({makeButton(tr("Play on"), "playOn", this, [this] { input_.submit(Resume{}); }),
                          buttonFor(actions_.exportPicture, "savePicture"), Stretch(),
                          buttonFor(actions_.newGame, "newGame"), accented(buttonFor(actions_.rematch, "rematch"))}));
    return afterwards_;
}

QWidget* LiveScreen::missedEndBar() {
    if (missedEnd_ == nullptr)
        missedEnd_ = new Card(row({buttonFor(actions_.undo, "undo"), Stretch(),
                                   makeButton(tr("Play on"), "playOn", this, [this] { input_.submit(PlayOn{}); }),
                                   accented(buttonFor(actions_.endGame, "endGame"))}),
                              kGap, &Colors::accentWash);
    return missedEnd_;
}

void LiveScreen::scrubTo(int position) {
    transport()->pause();
    replaying_ = position < timeline().size();
    playhead_.seek(position);
}

void LiveScreen::replayFrom(int position) {
    scrubTo(position);
    if (replaying_)
        transport()->play();
}

void LiveScreen::returnToLive() {
    scrubTo(timeline().size());
}

void LiveScreen::changeRules() {
    RuleEditor::openFor(this, *game_.state().rules, preferences_, [this](const RuleSetPtr& rules) {
        if (*rules != *game_.state().rules)
            game_.submit(SetRules{rules});
    });
}

void LiveScreen::onSeatClicked(PlayerId player) {
    if (!replaying_ && isPick(game_.state().due()))
        input_.pick(player);
    else
        side_->explainPoints(player == side_->explainedPlayer() ? kNobody : player);
}

void LiveScreen::fillPlayerMenu(QMenu& menu, PlayerId player) {
    const State& state = game_.state();
    const auto addEntry = [&](const QString& text, const Action& action) {
        menu.addAction(text, this, [this, action] { input_.submit(action); })->setEnabled(!refusalOf(state, action));
    };
    const auto addDialog = [&](const QString& text, void (*open)(QWidget*, LiveGame&, PlayerId)) {
        menu.addAction(text, this, [this, open, player] { open(this, game_, player); })
            ->setEnabled(!state.ended && state.isSeated(player));
    };
    menu.addAction(fillIn(tr("&Why %1?"), state.player(player).points), this,
                   [this, player] { side_->explainPoints(player); });
    addDialog(tr("&Add or remove points…"), RosterDialogs::adjust);
    addEntry(tr("Give them the &dice"), SetRoller{player});
    addEntry(tr("Make them the &3-man"), SetThreeMan{player});
    menu.addSeparator();
    if (state.player(player).presence == Presence::SittingOut)
        addDialog(tr("&Come back…"), RosterDialogs::comeBack);
    else
        addEntry(tr("&Sit out"), SitOut{player});
    addDialog(tr("&Move seat…"), RosterDialogs::moveSeat);
    addDialog(tr("&Rename…"), RosterDialogs::rename);
    addEntry(tr("&Leave the game"), Leave{player});
    menu.addSeparator();
    menu.addAction(tr("Someone &joins on their right…"), this,
                   [this, player] { RosterDialogs::join(this, game_, preferences_, player); })
        ->setEnabled(!state.ended && state.isSeated(player));
}

void LiveScreen::showPlayerMenu(PlayerId player, QPoint screenPosition) {
    popUpMenu(this, screenPosition, [&](QMenu& menu) { fillPlayerMenu(menu, player); });
}

void LiveScreen::showStepMenu(int step, QPoint screenPosition) {
    popUpMenu(this, screenPosition, [&](QMenu& menu) {
        const auto addEdit = [&](const QString& text, Edit edit) {
            menu.addAction(text, this, [this, step, edit] { CorrectionDialog::openFor(this, game_, step, edit); })
                ->setEnabled(canEdit(timeline()[step], edit));
        };
        addEdit(tr("&Correct…"), Edit::Replace);
        addEdit(tr("&Insert a roll before this…"), Edit::Insert);
        addEdit(tr("&Delete…"), Edit::Delete);
        menu.addSeparator();
        menu.addAction(tr("&Watch from here"), this, [this, step] { replayFrom(step); });
    });
}

} // namespace tablemate::ui
