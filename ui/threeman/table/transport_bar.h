#pragma once

#include "ui/threeman/show.h"
#include "ui/widgets/painted_widgets.h"

#include <QTimer>

class QSlider;

namespace tablemate::ui {

/// The bar that plays and steps through a timeline without changing it.
class TransportBar : public Card {
    Q_OBJECT

public:
    TransportBar(Show& show, const QString& label, const QString& leaveText);

    void play();
    void pause();
    /// P plays or pauses; Left, Right, Home and End move, unless the focused control has its own use for them.
    bool handleKey(const QKeyEvent& key);

Q_SIGNALS:
    void leaveRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void advance();
    void refresh();

    Show& show_;
    FitLabel* position_;
    QSlider* slider_;
    QPushButton* back_;
    QPushButton* play_;
    QPushButton* forward_;
    QPushButton* toEnd_;
    QTimer timer_;
};

} // namespace tablemate::ui
