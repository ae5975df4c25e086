#include "ui/phone/feed.h"

#include "ui/phone/snapshot.h"

#include <QJsonDocument>

namespace tablemate::phone {

using namespace threeman;

Feed::Feed(GameStore& store, const PhoneInput& input, Clock& clock)
    : store_(store), input_(input), clock_(clock), sending_(clock.makeAlarm([this] { answerAll(snapshot()); })),
      heartbeat_(clock.makeAlarm([this] { beat(); })) {
    connect(&store, &GameStore::gameChanged, this, &Feed::noteChange);
    connect(&store, &GameStore::liveChanged, this, &Feed::watchLiveGame);
    watchLiveGame();
}

void Feed::watchLiveGame() {
    if (const LiveGame* game = store_.live())
        connect(game, &LiveGame::timePassed, this, &Feed::noteChange, Qt::UniqueConnection);
    noteChange();
}

void Feed::noteChange() {
    ++changes_;
    snapshot_.clear();
    // Not at once: the window paints first, and entries that come together go out as one.
    if (!waiting_.empty())
        sending_->start(1);
}

void Feed::follow(const QString& phone, const QString& seen, Deliver deliver) {
    constexpr int kMostCounted = 256;
    const int before = phoneCount();
    if (before == 0)
        heartbeat_->start(kHeartbeat);
    if (before < kMostCounted || lastAsked_.contains(phone))
        lastAsked_.insert(phone, clock_.now());
    if (seen == tag())
        waiting_.push_back(std::move(deliver));
    else
        deliver(snapshot());
    if (phoneCount() != before)
        Q_EMIT phoneCountChanged();
}

void Feed::beat() {
    answerAll({});
    const auto isAbsent = [this](decltype(lastAsked_)::iterator phone) {
        return std::abs(clock_.now() - phone.value()) > kAbsence;
    };
    if (lastAsked_.removeIf(isAbsent) > 0)
        Q_EMIT phoneCountChanged();
    if (phoneCount() > 0)
        heartbeat_->start(kHeartbeat);
}

void Feed::answerAll(const QByteArray& answer) {
    for (const Deliver& deliver : std::exchange(waiting_, {}))
        deliver(answer);
}

QString Feed::tag() const {
    return input_.position() + u'.' + toText(changes_);
}

const QByteArray& Feed::snapshot() {
    if (snapshot_.isEmpty()) {
        QJsonObject view{{u"tag"_s, tag()}, {u"language"_s, pageLanguage()}};
        if (const LiveGame* game = store_.live()) {
            view.insert(u"position"_s, input_.position());
            view = snapshotOf(*game, view);
        }
        snapshot_ = QJsonDocument(view).toJson(QJsonDocument::Compact);
    }
    return snapshot_;
}

} // namespace tablemate::phone
