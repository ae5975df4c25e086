#pragma once

#include "engine/threeman/standings.h"

#include <QWidget>

namespace tablemate::ui {

/// The final ranks, and a few things worth retelling.
class ResultView : public QWidget {
    Q_OBJECT

public:
    ResultView();

    void showResult(const threeman::Timeline& timeline);
    void setEveningTally(const QString& text);

    /// The same with a headline, to keep or to send round.
    static QImage picture(const threeman::Timeline& timeline);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Note {
        QString title;
        threeman::PlayerId player;
        QString amount;
    };

    void paintResult(QPainter& painter, QRectF area) const;
    void paintRank(QPainter& painter, QRectF rect, const threeman::Standing& standing, bool isWinner) const;

    threeman::State state_;
    std::vector<Note> notes_;
    QString evening_;
};

} // namespace tablemate::ui
