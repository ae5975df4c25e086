#include "ui/threeman/how_to_play.h"

#include "ui/threeman/table/pieces.h"
#include "ui/widgets/form_dialog.h"

namespace tablemate::ui {

using namespace threeman;

namespace {

/// A table seen from the roller's seat, with each roll beside whoever it costs.
class RulesPicture : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RulesPicture)

public:
    RulesPicture() {
        setObjectName("howToPlay"_L1);
        setScaledMinimum(*this, 520, 290);
        QStringList spoken;
        for (const Spot& spot : spots_)
            spoken << fillIn(tr("%1: %2"), spot.roll, asSentence(spot.outcome));
        setAccessibleName(spoken.join(u' '));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const qreal zoom = std::min(width() / 780.0, height() / 430.0);
        painter.translate(QRectF(rect()).center());
        painter.scale(zoom, zoom);

        drawPanel(painter, centredRect({0, 0}, {600, 340}), 160, colors().felt, colors().rim, 10);
        for (const Spot& spot : spots_)
            paintSpot(painter, spot);
        drawHat(painter, centredRect({-112, -196}, {44, 44}));

        const QRectF roller = centredRect({0, 172}, {250, 64});
        drawPanel(painter, roller, 14, colors().accent);
        drawFitted(painter, inset(roller, 8), tr("You roll two dice"), drawingFont(24, QFont::Bold), colors().onAccent,
                   Qt::AlignCenter);
    }

private:
    struct Spot {
        QPointF centre;
        Dice dice;
        QString roll;
        QString outcome;
    };

    static void paintSpot(QPainter& painter, const Spot& spot) {
        QRectF card = centredRect(spot.centre, {236, 84});
        drawPanel(painter, card, 14, colors().raised, colors().line);
        card = inset(card, 8);
        drawDicePair(painter, takeLeft(card, 72), spot.dice, false);
        takeLeft(card, 10);
        drawFitted(painter, takeTop(card, 26), spot.roll, drawingFont(19, QFont::Bold), colors().accentInk);
        drawFitted(painter, card, spot.outcome, drawingFont(16), colors().text, Qt::AlignLeft | Qt::AlignTop);
    }

    const std::array<Spot, 5> spots_{{
        {{0, -158}, {3, 6}, tr("Any 3"), tr("The 3-man, in the hat, gets 1")},
        {{-268, 62}, {2, 5}, tr("Total 7"), tr("The player on your left gets 1")},
        {{268, 62}, {5, 6}, tr("Total 11"), tr("The player on your right gets 1")},
        {{-126, -42}, {1, 4}, tr("Total 5"), tr("Everyone gets 1")},
        {{126, -42}, {4, 4}, tr("Doubles"), tr("Pick someone, who gets what they roll")},
    }};
};

} // namespace

void showHowToPlay(QWidget* parent) {
    auto* content = new QWidget;
    content->setLayout(
        column({{new RulesPicture, 1},
                makeHeading(RulesPicture::tr("Fewest points wins.")),
                makeParagraph(RulesPicture::tr(
                                  "Keep rolling until you throw none of these, and then pass the dice to your right. "
                                  "A 3-man who rolls a 3 gives the hat to someone else."),
                              Tone::Normal)}));
    showSheet(parent, RulesPicture::tr("How to play Three Man"), content, {820, 640});
}

} // namespace tablemate::ui
