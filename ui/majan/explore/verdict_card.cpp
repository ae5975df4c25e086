#include "ui/majan/explore/verdict_card.h"

#include "formats/hand_text.h"
#include "majan/advice.h"

#include <QPointer>

namespace tablemate::ui {

using namespace majan;

VerdictCard::VerdictCard()
    : verdict_(new FitLabel("verdict", 0.72, QFont::Bold, kAlignLeft)),
      detail_(new FitLabel("verdictDetail", 0.36, QFont::Normal, Qt::AlignLeft | Qt::AlignTop)), digitRow_(row({}, 0)) {
    setObjectName("verdictCard"_L1);
    setTone(*detail_, Tone::Muted);
    for (int digit = 0; digit < kDigits; ++digit) {
        auto* button = digits_.at(static_cast<std::size_t>(digit)) = new TileButton(digit, true);
        digitRow_->addWidget(button, 1);
        connect(button, &TileButton::clicked, this, [this, button] {
            if (button->isCheckable())
                Q_EMIT waitClicked(button->digit());
            else
                Q_EMIT drawClicked(button->digit());
        });
    }
    digitRow_->addStretch();
    setLayout(column({{verdict_, 20}, {detail_, 23}, {digitRow_, 52}}, 2));
    layout()->setContentsMargins(16, 10, 16, 6);
}

void VerdictCard::hideDigits() {
    for (TileButton* button : digits_)
        button->hide();
    digitRow_->setStretch(kDigits, 5);
}

void VerdictCard::showError(const QString& message) {
    hideDigits();
    say(tr("That cannot be read"), message);
    setTone(*detail_, Tone::Danger);
}

void VerdictCard::showHand(Hand hand, Options options, int chosenWait) {
    const QPointer<QWidget> focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
    hideDigits();
    setTone(*detail_, Tone::Muted);
    if (!hand.fits(options))
        say(tr("Tiles 1–9 have no 0"), tr("Your hand is kept as it is. Take its 0s back, or untick Tiles 1–9."));
    else if (hand.awaitsDraw())
        showWaiting(hand, options, chosenWait);
    else if (hand.awaitsDiscard())
        showFull(hand, options);
    else if (hand.size() == 0)
        say(tr("Build a hand"), tr("A full hand is 13 tiles. Hands of 1, 4, 7 and 10 are answered on the way."));
    else
        say(tr("Add 1 more tile"),
            tr("Then this hand can be answered. A full hand needs %n more tile(s).", nullptr, kFullHand - hand.size()));
    if (focused != nullptr && focused->isVisible())
        focused->setFocus();
}

void VerdictCard::showWaiting(Hand hand, Options options, int chosenWait) {
    const Outlook seen = outlook(hand, options);
    const std::vector<Arrangement> all = arrangements(hand, options);
    const int unseen = (kDigits - options.lowest()) * kCopies - hand.size();
    QString detail = fillIn(seen.isReady() ? tr("%1 of the %2 unseen tiles would finish it.")
                                           : tr("%1 of the %2 unseen tiles would bring it closer."),
                            hand.copiesLeft(seen.helpful), unseen);
    if (const DigitSet exhausted = exhaustedDigits(hand, all); !exhausted.empty())
        detail += u' ' + fillIn(tr("Exhausted: %1 would fit, but you hold all four."), digitList(exhausted));
    else
        detail +=
            u' ' + (seen.isReady() ? tr("Click a wait to list only its arrangements.") : tr("Click one to draw it."));
    say(seen.isReady() ? tr("Ready: %n winning digit(s)", nullptr, seen.helpful.size())
                       : tr("No wait: %n swap(s) from ready", nullptr, seen.distance),
        detail);

    for (const int digit : seen.helpful.list()) {
        TileButton& button = *digits_.at(static_cast<std::size_t>(digit));
        const auto ways =
            std::ranges::count_if(all, [digit](const Arrangement& each) { return each.digits.contains(digit); });
        button.setCheckable(seen.isReady());
        button.setChecked(digit == chosenWait);
        button.setLook(TileButton::Mark::None, seen.isReady() ? tr("%n way(s)", nullptr, static_cast<int>(ways))
                                                              : tr("%n left", nullptr, hand.copiesLeft(digit)));
        button.show();
    }
    digitRow_->setStretch(kDigits, std::max(0, 5 - seen.helpful.size()));
}

void VerdictCard::showFull(Hand hand, Options options) {
    const QString more = hand.size() < kMaxTiles
                             ? u' ' + tr("A full hand needs %n more tile(s).", nullptr, kFullHand - hand.size())
                             : QString();
    if (const auto ways = static_cast<int>(groupings(hand, options).size()); ways > 0) {
        say(hand.size() == kMaxTiles ? tr("Finished. You win!") : tr("A finished short hand"),
            tr("It can be grouped in %n way(s).", nullptr, ways) + more);
        return;
    }
    const Advice best = rankedDiscards(hand, options).front();
    say(tr("Not finished: discard one"),
        fillIn(best.outlook.isReady()
                   ? tr("Discarding a %1 leaves it ready.")
                   : tr("Discarding a %1 leaves it %n swap(s) from ready.", nullptr, best.outlook.distance),
               best.discard) +
            more);
}

void VerdictCard::say(const QString& verdict, const QString& detail) {
    verdict_->setText(verdict);
    detail_->setText(detail);
    setAccessibleName(verdict + u". "_s + detail);
    announce(*this);
}

} // namespace tablemate::ui
