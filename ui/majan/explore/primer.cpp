#include "ui/majan/explore/primer.h"

#include "engine/formats/majan/hand_text.h"
#include "ui/majan/lists/arrangement_list.h"
#include "ui/widgets/form_dialog.h"

namespace tablemate::ui {

using namespace majan;

namespace {

struct Primer {
    Q_DECLARE_TR_FUNCTIONS(Primer)
};

} // namespace

void showPrimer(QWidget* parent) {
    const Hand hand = Hand::of(readTiles(u"1112224588899"));
    auto* example = new ArrangementList("primerExample");
    example->showArrangements(arrangements(hand, {}));
    setScaledHeight(*example, 52);
    example->setFocusPolicy(Qt::NoFocus);
    const auto paragraph = [](const QString& text) { return makeParagraph(text, Tone::Normal); };
    auto* content = new QWidget;
    content->setLayout(column(
        {paragraph(Primer::tr("There are four tiles of each digit. A finished hand is 14 tiles: one pair, and four "
                              "sets that are each three alike (888) or three in a row (456).")),
         paragraph(Primer::tr(
             "You hold 13, so one group is a tile short. An arrangement is one way to group them like that:")),
         example,
         paragraph(
             Primer::tr("Here a 3 or a 6 would finish the last group. Those digits are the hand’s waits, and a hand "
                        "with a wait is ready. A hand with none needs swaps: draw one tile and discard another.")),
         paragraph(
             Primer::tr("A full hand that waits on your own discard is furiten: it could win only by its own draw.")),
         paragraph(Primer::tr("Full mahjong has three suits, written m for characters, p for dots and s for bamboo, so "
                              "5p is the five of dots. A row is all of one suit. The seven honours make no rows.")),
         paragraph(Primer::tr("The chance to win is for one player. Every unseen tile is as likely to come next, and "
                              "no discard comes back. It is exact, unless ≈ marks it as an estimate."))},
        kGap));
    showSheet(parent, Primer::tr("How to read this"), content, {820, 0});
}

} // namespace tablemate::ui
