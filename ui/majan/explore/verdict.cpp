#include "ui/majan/explore/verdict.h"

#include "ui/majan/wording.h"
#include "ui/style/fitted_text.h"

namespace tablemate::ui {

using namespace majan;

Verdict::Verdict(const HandModel& model)
    : model_(model), verdict_(new FitLabel("verdict", 0.72, QFont::Bold, kAlignLeft)),
      detail_(new FitLabel("verdictDetail", 0.4, QFont::Normal, Qt::AlignLeft | Qt::AlignTop)) {
    setObjectName("verdictCard"_L1);
    setScaledHeight(*verdict_, 30);
    setScaledHeight(*detail_, 36);
    setLayout(column({verdict_, detail_}, 0));
}

void Verdict::showError(const QString& message) {
    setText(tr("That cannot be read"), {message});
    setTone(*detail_, Tone::Danger);
}

void Verdict::showHand() {
    const int size = model_.tiles().size();
    if (!model_.fits() && model_.tiles().needFullSet())
        setText(tr("This hand has real tiles"), {tr("Your hand is kept as it is. Choose Full mahjong, or clear it.")});
    else if (!model_.fits())
        setText(tr("These tiles have no 0"),
                {tr("Your hand is kept as it is. Take its 0s back, or choose Digits 0–9.")});
    else if (size == 0)
        setText(tr("Build a hand"), {tr("A hand is 13 tiles, and a 14th wins.")});
    else if (model_.isBuilding())
        setText(fillIn(tr("%1 of 13 tiles"), size), {fillIn(tr("So far: %1."), model_.progressWith(-1))});
    else if (model_.position().hand.awaitsDraw())
        showWaiting();
    else if (model_.isFinished())
        showFinished();
}

void Verdict::showWaiting() {
    constexpr int kMostNamed = 5;
    const Position position = model_.position();
    const Outlook ahead = outlook(position);
    const int helpful = position.wall().count(ahead.helpful);
    const int unseen = position.wall().size();
    if (ahead.isReady())
        setText(ahead.helpful.size() <= kMostNamed ? fillIn(tr("Ready: %1 wins"), tileChoice(ahead.helpful))
                                                   : fillIn(tr("Ready: %1 different tiles win"), ahead.helpful.size()),
                {fillIn(tr("Copies left: %1, among the %2 unseen tiles."), helpful, unseen), warning()});
    else if (ahead.distance == 0)
        setText(tr("No tile can win"), {warning()});
    else
        setText(tr("Not ready: %n swap(s) away", nullptr, ahead.distance),
                {helpful == unseen && unseen > 0
                     ? tr("Any draw would bring it closer.")
                     : fillIn(tr("%1 of the %2 unseen tiles would bring it closer."), helpful, unseen),
                 warning()});
}

/// With nothing to warn of, real tiles get the name of their wait.
QString Verdict::warning() const {
    const Position position = model_.position();
    const bool isReady = outlook(position).isReady();
    if (const TileKinds own = furiten(position, model_.discarded()); !own.empty() && isReady)
        return fillIn(tr("You discarded %1, which would finish it (furiten)."), tileChoice(own));
    const TileKinds exhausted = finishingTiles(arrangements(position.hand, position.options)) & position.gone();
    if (!exhausted.empty())
        return fillIn(tr("%1 would fit, but none is left."), tileChoice(exhausted));
    return isReady && position.options.isFull() ? coreText(position.hand, position.options) : QString();
}

void Verdict::showFinished() {
    const auto ways = static_cast<int>(groupings(model_.position().hand, model_.options()).size());
    setText(model_.tiles().size() == kMaxTiles ? tr("Finished. You win!") : tr("A finished short hand"),
            {tr("Every tile is in a group. It can be grouped in %n way(s).", nullptr, ways)});
}

void Verdict::showOdds(const std::optional<Odds>& odds) {
    constexpr int kMostNamed = 3;
    const Position position = model_.position();
    if (!position.hand.awaitsDiscard() || model_.isFinished())
        return;
    if (!odds) {
        setText(tr("Discard one"), {tr("Working out the odds…")});
        return;
    }
    const TileKinds best = Hand::of(bestOf(odds->discards)).kinds();
    const Outlook ahead = odds->discards.front().outlook;
    QStringList details;
    if (best.size() > kMostNamed)
        details << fillIn(tr("%1 are as good as each other."), tileNames(best));
    else if (best.size() > 1)
        details << tr("They are as good as each other.");
    else if (ahead.isReady())
        details << fillIn(tr("That leaves it ready to win on %1."), tileChoice(ahead.helpful));
    else if (ahead.distance > 0)
        details << tr("That leaves it %n swap(s) from ready.", nullptr, ahead.distance);
    if (const TileKinds fours = position.hand.heldInFull(); position.options.isFull() && !fours.empty())
        details << fillIn(tr("Or click the four %1 to call a kan."), tileChoice(fours));
    setText(best.size() > kMostNamed ? fillIn(tr("Discard one of %1 tiles"), best.size())
                                     : fillIn(tr("Discard the %1"), tileChoice(best)),
            details);
}

void Verdict::setText(const QString& verdict, QStringList details) {
    details.removeAll(QString());
    verdict_->setText(verdict);
    detail_->setText(details.join(u' '));
    setTone(*detail_, Tone::Normal);
    setAccessibleName((asSentence(verdict) + u' ' + detail_->text()).trimmed());
    announce(*this, accessibleName());
}

} // namespace tablemate::ui
