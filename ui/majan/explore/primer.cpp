#include "ui/majan/explore/primer.h"

#include "engine/formats/majan/hand_text.h"
#include "ui/majan/lists/arrangement_list.h"
#include "ui/majan/tiles/painting.h"
#include "ui/widgets/form_dialog.h"

namespace tablemate::ui {

using namespace majan;

namespace {

struct Primer {
    Q_DECLARE_TR_FUNCTIONS(Primer)
};

class WinningHandPicture : public QWidget {
public:
    WinningHandPicture() {
        setObjectName("winningHand"_L1);
        setAccessibleName(Primer::tr("A winning hand is four sets and a pair"));
        setAccessibleDescription(Primer::tr("A set is three alike, or three in a row."));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const QString alike = Primer::tr("three alike");
        const QString inARow = Primer::tr("three in a row");
        const std::vector<std::pair<std::vector<int>, QString>> groups{{{1, 1, 1}, alike},
                                                                       {{2, 3, 4}, inARow},
                                                                       {{5, 6, 7}, inARow},
                                                                       {{8, 8, 8}, alike},
                                                                       {{9, 9}, Primer::tr("a pair")}};
        constexpr qreal kSpacing = 0.45; // In tile heights.
        constexpr qreal kSpan = kMaxTiles * kTileAspect + 4 * kSpacing;
        const qreal unit = std::min(width() * 0.94 / kSpan, height() / 3.0);
        QRectF area = centredRect(QRectF(rect()).center(), {unit * kSpan, unit * 2.8});
        QPainter painter(this);
        drawFitted(painter, takeTop(area, unit * 1.2), accessibleName(), drawingFont(unit * 0.44, QFont::Bold),
                   colors().text, Qt::AlignCenter);
        QRectF line = takeTop(area, unit);
        for (const auto& [tiles, caption] : groups) {
            const qreal left = line.left();
            drawTiles(painter, line, tiles);
            const QRectF brace(left, area.top() + unit * 0.12, line.left() - left - 1, 3);
            drawPanel(painter, brace, 1.5, colors().accent);
            drawFitted(painter, QRectF(brace.bottomLeft(), QSizeF(brace.width(), unit * 0.5)), caption,
                       drawingFont(std::max(13.0, unit * 0.25)), colors().muted, Qt::AlignCenter);
            takeLeft(line, unit * kSpacing);
        }
    }
};

} // namespace

QWidget* makeWelcome() {
    auto* welcome = new QWidget;
    auto* invitation = new FitLabel("invitation", 0.42, QFont::Normal);
    invitation->setText(Primer::tr("Click or type 13 tiles to see every way that one more would win."));
    QPushButton* more =
        makeButton(Primer::tr("How to read this"), "primer", welcome, [welcome] { showPrimer(welcome); });
    welcome->setLayout(column({{Stretch(), 2},
                               {new WinningHandPicture, 9},
                               {invitation, 2},
                               row({Stretch(), more, Stretch()}),
                               {Stretch(), 3}}));
    return welcome;
}

void showPrimer(QWidget* parent) {
    const Hand hand = Hand::of(readTiles(u"1112224588899"));
    auto* example = new ArrangementList("primerExample");
    example->showArrangements({hand}, arrangements(hand, {}));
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
         paragraph(Primer::tr("Round brackets are finished groups, and the square bracket is the open one. Here a 3 or "
                              "a 6 would finish [45]. Those digits are the hand’s waits, and a hand with a wait is "
                              "ready. A hand with none needs swaps: draw one tile and discard another.")),
         paragraph(Primer::tr("A digit is exhausted when all four are held or seen elsewhere. A hand that waits on "
                              "your own discard is furiten: at a real table it could win only by its own draw.")),
         paragraph(Primer::tr("The chance to finish is exact for one player. Every unseen tile is as likely to come "
                              "next, each discard is the best one, and no discard comes back."))},
        kGap));
    showSheet(parent, Primer::tr("How to read this"), content, {820, 0});
}

} // namespace tablemate::ui
