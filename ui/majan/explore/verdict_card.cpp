#include "ui/majan/explore/verdict_card.h"

#include "ui/majan/wording.h"
#include "ui/style/fitted_text.h"
#include "ui/widgets/roving_focus.h"

#include <QGridLayout>

namespace tablemate::ui {

using namespace majan;

VerdictCard::VerdictCard(const HandModel& model)
    : model_(model), verdict_(new FitLabel("verdict", 0.72, QFont::Bold, kAlignLeft)),
      detail_(new FitLabel("verdictDetail", 0.68, QFont::Normal, kAlignLeft)),
      core_(new FitLabel("core", 0.68, QFont::Normal, kAlignLeft)),
      warning_(new FitLabel("verdictWarning", 0.68, QFont::Normal, kAlignLeft)), tileRows_(new QGridLayout) {
    setObjectName("verdictCard"_L1);
    setTone(*warning_, Tone::Accent);
    core_->setToolTip(tr("The sets that change no wait, then the tiles that make the waits, and their name"));
    tileRows_->setSpacing(0);
    for (const int tile : Options().kinds() | kRealTiles) {
        auto* button = tiles_.emplace_back(new TileButton(tile, true, this));
        connect(button, &TileButton::clicked, this, [this, button] {
            if (button->isCheckable())
                Q_EMIT waitClicked(button->tile());
            else
                Q_EMIT drawClicked(button->tile());
        });
    }

    roving_ = new RovingFocus(this, {tiles_.begin(), tiles_.end()}, tiles_.front());
    setLayout(column({{verdict_, 19}, {detail_, 12}, {core_, 12}, {warning_, 12}, {tileRows_, 50}}, 1));
    layout()->setContentsMargins(16, 8, 16, 4);
}

void VerdictCard::hideTiles() {
    for (TileButton* button : tiles_)
        button->hide();
}

void VerdictCard::showError(const QString& message) {
    hideTiles();
    say(tr("That cannot be read"), message);
    setTone(*detail_, Tone::Danger);
}

void VerdictCard::showHand(int chosenWait) {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const Hand hand = model_.position().hand;
    if (!model_.hasAnswer() || !hand.awaitsDraw())
        hideTiles();
    if (!model_.fits() && model_.tiles().needFullSet())
        say(tr("This hand has real tiles"), tr("Your hand is kept as it is. Choose Full mahjong, or clear it."));
    else if (!model_.fits())
        say(tr("These tiles have no 0"), tr("Your hand is kept as it is. Take its 0s back, or choose Digits 0–9."));
    else if (hand.awaitsDraw())
        showWaiting(chosenWait);
    else if (hand.awaitsDiscard())
        showFull();
    else if (hand.size() == 0)
        say(tr("Build a hand"), tr("A full hand is 13 tiles. Hands of 1, 4, 7 and 10 are answered on the way."));
    else
        say(tr("Add 1 more tile"), tr("Then this hand can be answered. A full hand needs %n more tile(s).", nullptr,
                                      kFullHand - model_.tiles().size()));
    if (hadFocus)
        roving_->takeFocus();
}

void VerdictCard::showWaiting(int chosenWait) {
    const Position position = model_.position();
    const Outlook ahead = outlook(position);
    const std::vector<Arrangement> all = arrangements(position.hand, position.options);
    showTiles(all, chosenWait);
    const int helpful = position.wall().count(ahead.helpful);
    const int unseen = position.wall().size();
    if (ahead.isReady())
        say(position.options.isFull() ? tr("Ready: %n winning tile(s)", nullptr, ahead.helpful.size())
                                      : tr("Ready: %n winning digit(s)", nullptr, ahead.helpful.size()),
            fillIn(tr("%1 of the %2 unseen tiles would finish it."), helpful, unseen),
            coreText(position.hand, position.options), warningFor(all));
    else if (ahead.distance == 0)
        say(tr("No wait is left"), tr("Every tile that would finish it is held or seen."), {}, warningFor(all));
    else if (helpful == unseen && unseen > 0)
        say(tr("No wait: %n swap(s) from ready", nullptr, ahead.distance), tr("Any draw would bring it closer."), {},
            warningFor(all));
    else
        say(tr("No wait: %n swap(s) from ready", nullptr, ahead.distance),
            fillIn(tr("%1 of the %2 unseen tiles would bring it closer."), helpful, unseen), {}, warningFor(all));
}

QString VerdictCard::warningFor(const std::vector<Arrangement>& all) const {
    const Position position = model_.position();
    if (const TileKinds own = furiten(position, model_.discarded()); !own.empty() && outlook(position).isReady())
        return fillIn(tr("Furiten: you discarded %1, which would finish it."), tileChoice(own));
    if (const TileKinds exhausted = finishingTiles(all) & position.gone(); !exhausted.empty())
        return fillIn(tr("Exhausted: %1 would fit, but none is left."), tileChoice(exhausted));
    return {};
}

void VerdictCard::showTiles(const std::vector<Arrangement>& all, int chosenWait) {
    const Position position = model_.position();
    const Outlook ahead = outlook(position);
    const bool anyDrawHelps = !ahead.isReady() && ahead.helpful == position.wall().kinds();
    const TileKinds shown = anyDrawHelps ? TileKinds() : ahead.helpful;
    const bool isOneRow = shown.size() <= kDigits;
    const int columns = isOneRow ? std::max(5, shown.size()) : (shown.size() + 1) / 2;
    for (int column = 0; column < std::max(columns, tileRows_->columnCount()); ++column)
        tileRows_->setColumnStretch(column, column < columns ? 1 : 0);
    for (int place = 0; TileButton * button : tiles_) {
        const int tile = button->tile();
        tileRows_->removeWidget(button);
        if (!shown.contains(tile)) {
            button->hide();
            continue;
        }
        tileRows_->addWidget(button, place / columns, place % columns);
        ++place;
        button->setCaptioned(isOneRow);
        const auto ways =
            std::ranges::count_if(all, [tile](const Arrangement& each) { return each.finishing.contains(tile); });
        constexpr int kRoomForWords = 6;
        const QString waysText =
            shown.size() <= kRoomForWords ? tr("%n way(s)", nullptr, static_cast<int>(ways)) : fillIn(u"%1×"_s, ways);
        button->setCheckable(ahead.isReady());
        button->setChecked(tile == chosenWait);
        button->setLook(TileButton::Mark::None, ahead.isReady() && !position.options.isFull()
                                                    ? waysText
                                                    : tr("%n left", nullptr, position.wall().count(tile)));
        button->setToolTip(ahead.isReady() ? tr("Click to list only its arrangements") : tr("Click to draw it"));
        button->show();
    }
}

void VerdictCard::showFull() {
    const Hand hand = model_.position().hand;
    const int size = model_.tiles().size();
    const QString more =
        size < kMaxTiles ? u' ' + tr("A full hand needs %n more tile(s).", nullptr, kFullHand - size) : QString();
    if (const auto ways = static_cast<int>(groupings(hand, model_.options()).size()); ways > 0)
        say(size == kMaxTiles ? tr("Finished. You win!") : tr("A finished short hand"),
            tr("It can be grouped in %n way(s).", nullptr, ways) + more);
}

void VerdictCard::showOdds(const std::optional<Odds>& odds) {
    const Position position = model_.position();
    if (!position.hand.awaitsDiscard() || isFinished(position.hand, position.options))
        return;
    if (!odds) {
        say(tr("Not finished: discard one"), tr("Working out the odds…"));
        return;
    }
    const Advice& best = odds->discards.front();
    const Outlook ahead = best.outlook;
    QString detail = ahead.distance > 0 ? tr("That leaves it %n swap(s) from ready.", nullptr, ahead.distance)
                                        : tr("That leaves it with no wait.");
    if (ahead.isReady())
        detail = fillIn(tr("That leaves it ready to win on %1."), tileChoice(ahead.helpful));
    if (position.options.isFull() && best.helpfulLeft > 0)
        detail += u' ' + (ahead.isReady() ? tr("%n unseen tile(s) would finish it.", nullptr, best.helpfulLeft)
                                          : tr("%n unseen tile(s) would bring it closer.", nullptr, best.helpfulLeft));
    if (const std::optional<Advice> mistake = ruleOfThumbMistake(odds->discards))
        detail += u' ' + fillIn(tr("The rule of thumb (nearest to ready, then most helpful tiles) would discard %1, "
                                   "which gives %2 instead of %3."),
                                tileName(mistake->discard), percentText(mistake->chance), percentText(best.chance));
    say(fillIn(tr("Not finished: discard %1"), tileName(best.discard)), detail);
}

void VerdictCard::say(const QString& verdict, const QString& detail, const QString& core, const QString& warning) {
    verdict_->setText(verdict);
    detail_->setText(detail);
    setTone(*detail_, Tone::Muted);
    for (const auto& [label, text] : {std::pair(core_, core), std::pair(warning_, warning)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    // With no tiles to show, the detail has their room.
    const bool isAlone = std::ranges::all_of(tiles_, &QWidget::isHidden) && warning.isEmpty();
    auto* lines = static_cast<QBoxLayout*>(layout());
    lines->setStretchFactor(detail_, isAlone ? 72 : 12);
    lines->setStretchFactor(tileRows_, isAlone ? 0 : 50);
    detail_->setShare(isAlone ? 0.115 : 0.68);
    detail_->setAlignment(isAlone ? Qt::AlignLeft | Qt::AlignTop : kAlignLeft);
    setAccessibleName(QStringList{asSentence(verdict), detail, core, warning}.join(u' ').simplified());
    announce(*this, accessibleName());
}

} // namespace tablemate::ui
