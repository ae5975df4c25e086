#pragma once

#include "ui/threeman/show.h"
#include "ui/threeman/table/result_card.h"

#include <QWidget>

namespace tablemate::ui {

/// The result on screen, as far as the show has revealed it.
class ResultView : public QWidget {
    Q_OBJECT

public:
    explicit ResultView(const Show& show);

Q_SIGNALS:
    /// kNobody for a click beside the places.
    void clicked(threeman::PlayerId player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Show& show_;
    std::optional<ResultCard> card_;
};

} // namespace tablemate::ui
