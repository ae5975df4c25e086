#include "ui/majan/play/play_mode.h"

#include "ui/majan/play/river.h"
#include "ui/majan/play/status_card.h"
#include "ui/majan/play/tile_table.h"
#include "ui/majan/tiles/rack.h"
#include "ui/majan/wording.h"
#include "ui/platform/key_places.h"
#include "ui/style/fitted_text.h"

#include <QKeyEvent>

namespace tablemate::ui {

using namespace majan;

PlayMode::PlayMode(const QString& name, QString keptNote, Settings& settings, Options chosen, QWidget* opposite)
    : MaJanPage(name), keptNote_(std::move(keptNote)), chosen_(chosen), table_(new TileTable(settings, opposite)),
      atEnd_(accented(makeButton({}, "goOn"))), card_(new StatusCard(atEnd_)), controls_(new QWidget(this)),
      keptTiles_(new FitLabel("keptTiles", 0.4, QFont::Normal, kAlignRight)) {
    for (QWidget* part : std::initializer_list<QWidget*>{table_, card_})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(row({{table_, 61}, {card_, 39}}, kGap));
    setTone(*keptTiles_, Tone::Accent);
    connect(&table_->rack(Side::Player), &Rack::tileClicked, this, &PlayMode::tryDiscard);
    connect(&table_->river(Side::Player), &River::turnClicked, this, &PlayMode::showTurn);
    connect(&table_->callButton(), &QPushButton::clicked, this, &PlayMode::call);
    connect(&grader_, &Grader::graded, this, &PlayMode::refreshCard);
}

void PlayMode::setControls(std::initializer_list<QWidget*> widgets) {
    QBoxLayout* line = row({{keptTiles_, 1}}, 6);
    line->addSpacing(kGap);
    for (QWidget* widget : widgets)
        line->addWidget(widget);
    controls_->setLayout(line);
}

void PlayMode::setOptions(Options options) {
    chosen_ = options;
    isChoiceNew_ = true;
    if (isVisible())
        followChoice();
}

void PlayMode::showEvent(QShowEvent*) {
    followChoice();
}

void PlayMode::followChoice() {
    const bool isChoiceNew = std::exchange(isChoiceNew_, false);
    catchUp();
    if (isChoiceNew && chosen_ != hand().position().options && !isUnderWay())
        startAnew();
    showKeptTiles();
}

void PlayMode::showKeptTiles() {
    const Options own = hand().position().options;
    const QString set = tileSetNames().at(static_cast<int>(own.set));
    const QString tiles = own.sevenPairs ? listOf({set, tr("seven pairs")}) : set;
    keptTiles_->setText(own == chosen_ ? QString() : fillIn(keptNote_, tiles));
}

bool PlayMode::handleKey(const QKeyEvent& key) {
    if (const std::optional<std::vector<int>> tiles = keys_.take(key, hand().position().options)) {
        if (!tiles->empty())
            tryDiscard(tiles->back());
        else if (keys_.prompt().isEmpty())
            refreshCard();
        else
            card_->showMessage(keys_.prompt(), Tone::Accent);
    } else if (keyOf(key) == Qt::Key_V) {
        call();
    } else {
        return false;
    }
    return true;
}

void PlayMode::tryDiscard(int tile) {
    if (!confirmDiscard())
        return;
    if (hand().position().hand.count(tile) > 0)
        discard(tile);
    else
        card_->showMessage(fillIn(tr("You hold no %1."), tileText({tile})), Tone::Danger);
}

void PlayMode::followHand() {
    // Qt would pass the focus from a button that is disabled or hidden to the next one, which may be Call.
    if (const QWidget* focused = window()->focusWidget();
        isAncestorOf(focused) && !table_->rack(Side::Player).isAncestorOf(focused))
        setFocus();
    keys_.clear();
    clickedTurn_.reset();
    isChoiceNew_ = false;
    grader_.follow(hand().turns());
    table_->river(Side::Player).setTiles(hand().discards());
    showKeptTiles();
}

void PlayMode::showTurn(int turn) {
    clickedTurn_ = turn;
    refreshCard();
}

std::optional<int> PlayMode::worstTurn() const {
    std::optional<int> worst;
    double most = 0;
    for (int index = 0; const Turn& turn : hand().turns()) {
        if (turn.discard && grader_.lossOf(turn) >= most) {
            most = grader_.lossOf(turn);
            worst = index;
        }
        ++index;
    }
    return worst;
}

bool PlayMode::showGrades(std::optional<int> usual) {
    std::vector<Grade> grades;
    for (const Turn& turn : hand().turns())
        if (turn.discard)
            grades.push_back(grader_.gradeOf(turn));
    const std::optional<int> shown = clickedTurn_ ? clickedTurn_ : usual;
    table_->river(Side::Player).setGrades(grades);
    table_->river(Side::Player).ring(shown.value_or(-1));
    if (shown) {
        const Turn& turn = hand().turns().at(static_cast<std::size_t>(*shown));
        card_->showTurn(*shown + 1, turn, grader_.discardsOf(turn));
    }
    return shown.has_value();
}

} // namespace tablemate::ui
