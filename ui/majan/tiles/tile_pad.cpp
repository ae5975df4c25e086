#include "ui/majan/tiles/tile_pad.h"

#include "ui/majan/tiles/painting.h"
#include "ui/majan/wording.h"
#include "ui/widgets/roving_focus.h"

namespace tablemate::ui {

using namespace majan;

namespace {

/// Its name shrinks to fit, where a tab bar would cut it short.
class SuitButton : public PaintedButton {
public:
    explicit SuitButton(QWidget* parent) : PaintedButton(parent) {
        setObjectName("suit"_L1);
        setCheckable(true);
        setAutoExclusive(true);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        drawPanel(painter, rect(), 6, isChecked() ? colors().accent : colors().raised,
                  hasFocus() ? colors().text : QColor(), 2);
        drawFitted(painter, inset(rect(), 2), text(), uiFont(TextRole::Caption, QFont::Bold),
                   isChecked() ? colors().onAccent : colors().text, Qt::AlignCenter, 9);
    }
};

} // namespace

TilePad::TilePad(const char* name) {
    setObjectName(QLatin1StringView(name));
    for (int suit = kCharacters; suit <= kHonours; ++suit) {
        connect(suits_.emplace_back(new SuitButton(this)), &SuitButton::toggled, this, [this, suit](bool isChosen) {
            if (isChosen && std::exchange(shownSuit_, suit) != suit)
                place();
        });
    }
    suits_.front()->setChecked(true);
    pointOut({});

    QList<QWidget*> buttons;
    for (const int which : Options().kinds() | kRealTiles) {
        auto* button = tiles_.at(static_cast<std::size_t>(which)) =
            new TileButton(which, suitOf(which) == kDigitSuit, this);
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(button, &TileButton::clicked, this, [this, which] { Q_EMIT clicked(which); });
        connect(button, &QWidget::customContextMenuRequested, this, [this, which] { Q_EMIT rightClicked(which); });
        button->installEventFilter(this);
        buttons << button;
    }
    new RovingFocus(this, buttons, buttons.front());
}

void TilePad::setOptions(Options options) {
    options_ = options;
    place();
}

void TilePad::pointOut(TileKinds tiles) {
    for (int suit = kCharacters; suit <= kHonours; ++suit)
        suits_[suit - kCharacters]->setText(suitName(suit) + (tiles.ranksOf(suit).empty() ? QString() : u" •"_s));
}

bool TilePad::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        Q_EMIT pointedAt(static_cast<TileButton*>(watched)->tile());
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        Q_EMIT pointedAt(-1);
    return false;
}

void TilePad::resizeEvent(QResizeEvent*) {
    place();
}

void TilePad::placeRow(TileKinds tiles, int top, QSize cell) {
    int left = (width() - (options_.isFull() ? 9 : tiles.size()) * cell.width()) / 2;
    for (const int which : tiles) {
        tile(which).setGeometry(left, top, cell.width() - (options_.isFull() ? 0 : 2), cell.height());
        left += cell.width();
    }
}

// A layout would share out the spare pixels, and make some tiles smaller than their neighbours.
void TilePad::place() {
    constexpr int kLowestRow = 36;
    constexpr int kCaptionAndRing = 30;
    const auto ofSuit = [](int suit) { return kRealTiles.ranksOf(suit).inSuit(suit); };
    const bool hasSwitch = options_.isFull() && height() < 4 * kLowestRow;
    std::vector<TileKinds> rows{ofSuit(kCharacters), ofSuit(kDots), ofSuit(kBamboo), ofSuit(kHonours)};
    if (hasSwitch)
        rows = {ofSuit(shownSuit_)};
    else if (const int fifth = options_.lowest() + 4; !options_.isFull())
        rows = {TileKinds::between(options_.lowest(), fifth), TileKinds::between(fifth + 1, kDigits - 1)};

    const int switchHeight = hasSwitch ? scaled(24) : 0;
    for (int index = 0; PaintedButton * button : suits_) {
        button->setGeometry(index++ * width() / 4, 0, width() / 4 - 3, switchHeight - 2);
        button->setVisible(hasSwitch);
    }
    const auto count = static_cast<int>(rows.size());
    const int cellWidth = width() / (options_.isFull() ? 9 : 5);
    const int cellHeight = std::min((height() - switchHeight) / count,
                                    qRound(cellWidth / kTileAspect) + (options_.isFull() ? 4 : kCaptionAndRing));
    TileKinds shown;
    for (int top = (height() + switchHeight - count * cellHeight) / 2; const TileKinds tiles : rows) {
        placeRow(tiles, std::exchange(top, top + cellHeight), {cellWidth, cellHeight});
        shown = shown | tiles;
    }
    for (TileButton* button : tiles_)
        if (button != nullptr)
            button->setVisible(shown.contains(button->tile()));
}

} // namespace tablemate::ui
