#pragma once

#include "engine/scorekeeper/play_core.h"
#include "ui/threeman/history/history_loader.h"

#include <QTimer>

namespace tablemate::ui {

/// The wins of the live game's evening, for once that game has ended.
class EveningTally : public QObject {
    Q_OBJECT

public:
    EveningTally(threeman::PlayCore& core, HistoryLoader& loader);

    /// Nothing unless the evening has had two finished games.
    const QString& text() const { return text_; }

Q_SIGNALS:
    void changed(const QString& text);

private:
    void watchForEnd();
    void count();
    void setText(const QString& text);

    threeman::PlayCore& core_;
    HistoryLoader& loader_;
    QTimer soon_;
    QString text_;
};

} // namespace tablemate::ui
