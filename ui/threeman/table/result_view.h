#pragma once

#include "engine/base/settings.h"
#include "engine/scorekeeper/show/result_script.h"
#include "engine/threeman/standings.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tablemate::ui {

/// The final ranks, and a few things worth retelling.
class ResultView : public QWidget {
    Q_OBJECT

public:
    ResultView();

    void showResult(const threeman::Timeline& timeline);
    /// Hides what showResult() has shown, and brings it back piece by piece.
    void reveal(const Settings& settings);
    void finish();
    bool isRevealing() const { return animation_.state() == QAbstractAnimation::Running; }
    bool showsWinner() const { return time() >= script_.timeOfPlace(0); }
    void setEveningTally(const QString& text);

    /// The same with a headline, to keep or to send round.
    static QImage picture(const threeman::Timeline& timeline);

Q_SIGNALS:
    void winnerShown();
    /// kNobody for a click beside the places.
    void clicked(threeman::PlayerId player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Note {
        QString title;
        threeman::PlayerId player;
        QString amount;
    };

    int time() const { return isRevealing() ? animation_.currentValue().toInt() : script_.duration(); }
    qreal arrivalAt(int start) const;
    void paintResult(QPainter& painter, QRectF area);
    void paintNote(QPainter& painter, QRectF rect, const Note& note, qreal unit) const;
    void paintConfetti(QPainter& painter, const QRectF& area) const;
    void paintRank(QPainter& painter, QRectF rect, const threeman::Standing& standing, bool isWinner) const;

    threeman::State state_;
    std::vector<Note> notes_;
    QString evening_;
    threeman::ResultScript script_;
    QVariantAnimation animation_{this};
    bool wasWinnerShown_ = true;
    std::vector<std::pair<QRectF, threeman::PlayerId>> places_; ///< As last painted.
};

} // namespace tablemate::ui
