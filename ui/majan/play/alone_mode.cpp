#include "ui/majan/play/alone_mode.h"

#include "engine/base/text.h"
#include "engine/majan/deal.h"
#include "engine/majan/position.h"
#include "ui/majan/play/status_card.h"
#include "ui/majan/play/tile_table.h"
#include "ui/majan/tiles/painting.h"
#include "ui/majan/tiles/rack.h"
#include "ui/majan/wording.h"
#include "ui/platform/key_places.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QWidget>

namespace tablemate::ui {

using namespace majan;

/// A chart, on the felt, of how many of each tile may still be drawn.
class UnseenTiles : public QWidget {
    Q_OBJECT

public:
    UnseenTiles();

    void showWall(const Position& position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Position position_;
};

namespace {

QString scoreText(const Deal& deal, int par) {
    QStringList parts{AloneMode::tr("%n draw(s) made", nullptr, deal.draws())};
    if (deal.score() > deal.draws())
        parts << AloneMode::tr("%n wrong call(s)", nullptr, deal.score() - deal.draws());
    if (par > 0)
        parts.prepend(fillIn(AloneMode::tr("Par %1"), par));
    return parts.join(u"  ·  "_s);
}

QString winText(int score, int par) {
    if (par == 0)
        return AloneMode::tr("You win!");
    if (score == par)
        return AloneMode::tr("You win, on par!");
    return score < par ? fillIn(AloneMode::tr("You win, %1 under par!"), par - score)
                       : fillIn(AloneMode::tr("You win, %1 over par"), score - par);
}

QString helpText(DealHelp help) {
    if (help.advice && help.undo)
        return AloneMode::tr("Advice and undo were used.");
    if (help.advice)
        return AloneMode::tr("Advice was used.");
    return help.undo ? AloneMode::tr("Undo was used.") : QString();
}

} // namespace

UnseenTiles::UnseenTiles() {
    setObjectName("wall"_L1);
}

void UnseenTiles::showWall(const Position& position) {
    position_ = position;
    setAccessibleName(fillIn(tr("%n unseen, from %1", nullptr, position.wall().size()), wallName(position.options)));
    QStringList counts;
    for (const int tile : position.options.kinds())
        counts << fillIn(tr("%1: %2"), tileName(tile), tr("%n left", nullptr, position.wall().count(tile)));
    setAccessibleDescription(listOf(counts));
    update();
}

void UnseenTiles::paintEvent(QPaintEvent*) {
    constexpr int kTwoSuits = 18;
    QPainter painter(this);
    QRectF area = rect();
    const QFont font = uiFont(TextRole::Caption);
    const qreal caption = font.pixelSize() * 1.3;
    takeTop(area, caption * 1.2);
    const TileKinds kinds = position_.options.kinds();
    const int columns = std::min(kinds.size(), kTwoSuits);
    const int lines = (kinds.size() + columns - 1) / columns;
    const qreal tall = std::min({area.height() / lines - caption, (area.width() / columns - 2) / kTileAspect,
                                 height() / 3.4, static_cast<qreal>(scaled(46))});
    const QSizeF step(std::min(area.width() / columns, tall * 1.1), tall + caption);
    const QPointF corner = centredRect(area.center(), {step.width() * columns, step.height() * lines}).topLeft();
    drawFitted(painter, QRectF(0, corner.y() - caption * 1.2, width(), caption), accessibleName(), font,
               colors().onFelt, Qt::AlignCenter);
    for (int index = 0; const int tile : kinds) {
        const auto [line, column] = std::div(index++, columns);
        QRectF cell(corner + QPointF(column * step.width(), line * step.height()), step);
        const int left = position_.wall().count(tile);
        painter.setOpacity(left == 0 ? 0.3 : 0.85);
        drawTile(painter, centredRect(takeTop(cell, tall).center(), {tall * kTileAspect, tall}), tile);
        drawFitted(painter, cell, fillIn(u"×%1"_s, left), font, colors().onFelt, Qt::AlignCenter, 9);
    }
}

AloneMode::AloneMode(Settings& settings, Options chosen, QAction* undo)
    : AloneMode(settings, chosen, undo, new UnseenTiles) {}

AloneMode::AloneMode(Settings& settings, Options chosen, QAction* undo, UnseenTiles* unseen)
    : PlayMode(tr("Alone"), tr("This deal keeps %1. A new deal takes your choice."), settings, chosen, unseen),
      model_(settings, chosen), unseen_(unseen), number_(makeField(tr("Deal number"), "dealNumber")),
      advice_(makeButton(tr("Advice"), "advice", this, &AloneMode::advise)) {
    whenScaled(this, [this] {
        number_->setFont(notationFont(TextRole::Body));
        number_->setFixedWidth(scaled(84));
    });
    number_->setPlaceholderText(tr("your own"));
    number_->setToolTip(tr("A friend who enters this number plays the same hand and the same wall"));
    advice_->setToolTip(tr("The best discard, and why (A)"));
    QPushButton* deal = makeButton(tr("New deal"), "newDeal", this, &AloneMode::startAnew);
    setControls({makeLabel(tr("Deal"), Tone::Muted), number_, deal, advice_,
                 makeButton(tr("Explore it"), "exploreDeal", this, &AloneMode::explore), buttonFor(undo, "undoPlay")});
    endButton().setText(tr("Play it again"));
    endButton().setDefault(false);
    table().callButton().setToolTip(tr("A wrong call counts as one more draw"));

    connect(number_, &QLineEdit::returnPressed, this, &AloneMode::openNumber);
    connect(&endButton(), &QPushButton::clicked, this, [this] { model_.start(model_.deal().restarted()); });
    connect(&model_, &DealModel::changed, this, &AloneMode::refresh);
    connect(&model_, &DealModel::changed, this, &GameTab::undoStateChanged);
    connect(&model_, &DealModel::caughtUp, this, [this] {
        card().showMessage(tr("The deal went on in another window. This is where it stands now."), Tone::Accent);
    });
    refresh();
}

void AloneMode::openNumber() {
    bool isNumber = false;
    const int number = number_->text().normalized(QString::NormalizationForm_KC).remove(u'#').toInt(&isNumber);
    if (isNumber && number >= 1 && number <= Deal::kHighestNumber) {
        model_.start(Deal::numbered(number));
        setFocus();
    } else {
        card().showMessage(fillIn(tr("%1 is no deal. Deals are numbered from 1 to %2."), inQuotes(number_->text()),
                                  Deal::kHighestNumber),
                           Tone::Danger);
    }
}

void AloneMode::explore() {
    if (!model_.deal().isOver())
        model_.noteAdvice();
    const Deal& deal = model_.deal();
    Q_EMIT exploreRequested({hand().tiles(), deal.start().seen.tiles(), hand().discards()}, deal.start().options);
}

void AloneMode::advise() {
    if (model_.catchUp() || !confirmDiscard())
        return;
    model_.noteAdvice();
    isAdvising_ = true;
    showTurn(model_.deal().draws() - 1);
}

bool AloneMode::handleKey(const QKeyEvent& key) {
    table().land();
    if (PlayMode::handleKey(key))
        return true;
    if (keyOf(key) == Qt::Key_A)
        advise();
    else if (key.key() == Qt::Key_Backspace)
        undo();
    else
        return false;
    return true;
}

bool AloneMode::confirmDiscard() {
    if (model_.deal().isOver())
        card().showMessage(tr("This deal is over. Click New deal for another."), Tone::Danger);
    return !model_.deal().isOver();
}

void AloneMode::discard(int tile) {
    if (model_.catchUp())
        return;
    const QRectF wall = table().wallEnd();
    model_.discard(tile);
    table().fly(wall, table().rack(Side::Player).buttonOf(hand().latestTile()), true);
}

void AloneMode::call() {
    if (confirmDiscard() && !model_.deal().hasCalled())
        model_.call();
}

void AloneMode::refresh() {
    const Deal& deal = model_.deal();
    table().land();
    followHand();
    isAdvising_ = false;
    number_->setText(deal.number() > 0 ? toText(deal.number()) : QString());
    Rack& rack = table().rack(Side::Player);
    rack.setClickHints(tr("Click to discard it"));
    rack.setTiles(hand().tiles(), deal.start().hand.size() + 1);
    if (deal.isOver() || deal.hasCalled())
        rack.showGroups(GroupedHand::nearest(deal.position()));
    if (deal.isWon())
        rack.celebrate();
    unseen_->showWall(deal.position());
    const int drawsLeft = deal.mostDraws() - deal.draws();
    table().showWall(drawsLeft, deal.mostDraws(), tr("%n draw(s) left", nullptr, drawsLeft));
    table().showCaption(scoreText(deal, model_.par()));
    table().callButton().setEnabled(!deal.isOver() && !deal.hasCalled());
    advice_->setEnabled(!deal.isOver());
    endButton().setVisible(deal.isOver());
    findBestPlay();
    refreshCard();
}

void AloneMode::findBestPlay() {
    atBest_.reset();
    atBestJob_.cancel();
    if (!model_.deal().isOver())
        return;
    const auto play = [start = model_.deal().restarted()](const LatestJob::IsCancelled& isCancelled) {
        return playedByAdvice(start, isCancelled);
    };
    atBestJob_.start(play, [this](const Deal& played) {
        atBest_ = played;
        refreshCard();
    });
}

/// Skill, and then luck: what the same wall gives to the best discards.
QString AloneMode::reviewText() const {
    QStringList sentences;
    if (const std::optional<int> best = grader().bestDiscards(); best && model_.deal().draws() > 1)
        sentences << fillIn(tr("Best discards: %1 of %2."), *best, model_.deal().draws() - 1);
    sentences << helpText(model_.help());
    if (atBest_)
        sentences << (atBest_->isWon()
                          ? tr("On this wall, the best discards win in %n draw(s).", nullptr, atBest_->draws())
                          : tr("On this wall, the best discards do not finish."));
    return sentences.join(u' ').simplified();
}

void AloneMode::refreshCard() {
    const Deal& deal = model_.deal();
    const std::vector<Turn>& turns = hand().turns();
    const QString drew = fillIn(tr("You drew the %1"), spelledTileName(hand().latestTile()));
    if (deal.isWon())
        card().showStatus(winText(deal.score(), model_.par()), reviewText(), Tone::Success);
    else if (deal.isOver())
        card().showStatus(tr("No draw is left"), reviewText());
    else if (deal.hasCalled())
        card().showStatus(tr("Not finished: discard one"),
                          tr("The rack shows what it still needs. The wrong call counts as a draw."), Tone::Danger);
    else if (turns.size() == 1)
        card().showStatus(
            drew, tr("Click a tile to discard it, until you can call the win. Par is how many draws it should take."));
    else
        card().showStatus(
            drew, (grader().gradeText(turns.end()[-2]) + u' ' + tr("Click it on the table to see why.")).trimmed());

    if (!showGrades(deal.isOver() ? worstTurn() : std::nullopt))
        card().showExample(deal.position().options);
    std::map<int, TileButton::Mark> advised;
    if (isAdvising_ && !deal.isFinished())
        for (const int tile : bestOf(grader().discardsOf(turns.back())))
            advised[tile] = TileButton::Mark::Lit;
    table().rack(Side::Player).setMarks(advised);
}

} // namespace tablemate::ui

#include "alone_mode.moc"
