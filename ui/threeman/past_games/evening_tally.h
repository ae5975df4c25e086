#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "ui/threeman/past_games/past_games_loader.h"

namespace tablemate::ui {

/// The wins of the live game's evening, for once that game has ended.
class EveningTally : public QObject {
    Q_OBJECT

public:
    EveningTally(threeman::Scorekeeper& scorekeeper, PastGamesLoader& loader);

    /// Nothing unless the evening has had two finished games.
    const QString& text() const { return text_; }

Q_SIGNALS:
    void changed(const QString& text);

private:
    void watchForEnd();
    void count();
    void setText(const QString& text);

    threeman::Scorekeeper& scorekeeper_;
    PastGamesLoader& loader_;
    QString text_;
};

} // namespace tablemate::ui
