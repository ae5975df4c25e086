#pragma once

#include "engine/scorekeeper/scorekeeper.h"

#include <QHash>

namespace tablemate::phone {

/// The source of snapshots for phones. Each asks for a snapshot other than the one it has, and is answered when there
/// is one.
class Feed : public QObject {
    Q_OBJECT

public:
    /// With no news, phones are answered this often anyway, so that they notice being cut off.
    static constexpr threeman::Time kHeartbeat = 2'500;
    /// A phone that has not asked for this long is no longer counted.
    static constexpr threeman::Time kAbsence = 7'000;

    /// Gets a snapshot as JSON, or nothing if there is no news.
    using Deliver = std::function<void(const QByteArray&)>;

    Feed(const threeman::Scorekeeper& scorekeeper, Clock& clock);
    /// Those who wait ask again, and so learn at once that their link has gone.
    ~Feed() override { answerAll(false); }
    Q_DISABLE_COPY_MOVE(Feed)

    /// `seen` is the tag of the snapshot that the phone has.
    void follow(const QString& phone, bool plays, const QString& seen, Deliver deliver);
    /// Returns the snapshot as JSON. A phone that plays also gets what is for it alone.
    QByteArray snapshotFor(const QString& phone, bool plays);
    void noteChange();
    int phoneCount() const { return static_cast<int>(lastAsked_.size()); }

Q_SIGNALS:
    void phoneCountChanged();

private:
    struct Follower {
        QString phone;
        bool plays = false;
        Deliver deliver;
    };

    void watchLiveGame();
    void beat();
    void answerAll(bool hasNews);
    QString tag() const;

    const threeman::Scorekeeper& scorekeeper_;
    Clock& clock_;
    QString run_; ///< It keeps a tag from coming again after a restart.
    int changes_ = 0;
    QByteArray snapshot_; ///< All phones share this. It is empty until someone asks.
    std::vector<Follower> waiting_;
    QHash<QString, threeman::Time> lastAsked_;
    std::unique_ptr<Alarm> sending_;
    std::unique_ptr<Alarm> heartbeat_;
};

} // namespace tablemate::phone
