#include "ui/phone/feed.h"

#include "ui/phone/link_secrets.h"
#include "ui/phone/page_words.h"
#include "ui/phone/snapshot.h"

#include <QJsonDocument>

#include <utility>

namespace tablemate::phone {

using namespace threeman;

Feed::Feed(GameStore& store, const ReportIntake& intake, PhoneInput& input, Clock& clock)
    : store_(store), intake_(intake), input_(input), clock_(clock), run_(randomName().left(8)),
      sending_(clock.makeAlarm([this] { answerAll(true); })), heartbeat_(clock.makeAlarm([this] { beat(); })) {
    connect(&store, &GameStore::gameChanged, this, &Feed::noteChange);
    connect(&store, &GameStore::liveChanged, this, &Feed::watchLiveGame);
    connect(&intake, &ReportIntake::changed, this, &Feed::onReport);
    watchLiveGame();
}

void Feed::watchLiveGame() {
    if (const LiveGame* game = store_.live())
        connect(game, &LiveGame::timePassed, this, &Feed::noteChange, Qt::UniqueConnection);
    noteChange();
}

/// Most of the laptop's keys are nothing to a phone.
void Feed::onReport(const Device& device) {
    if (std::exchange(tableDice_, diceAtTheTable(intake_)) != diceAtTheTable(intake_) || !device.isEmpty())
        noteChange();
}

void Feed::noteChange() {
    ++changes_;
    snapshot_.clear();
    // Not at once: the window paints first, and entries that come together go out as one.
    if (!waiting_.empty())
        sending_->start(1);
}

void Feed::follow(const QString& phone, bool plays, const QString& seen, Deliver deliver) {
    constexpr int kMostCounted = 256;
    const int before = phoneCount();
    if (before == 0)
        heartbeat_->start(kHeartbeat);
    if (before < kMostCounted || lastAsked_.contains(phone))
        lastAsked_.insert(phone, clock_.now());
    Follower follower{phone, plays, std::move(deliver)};
    if (seen == tag())
        waiting_.push_back(std::move(follower));
    else
        follower.deliver(snapshotFor(follower));
    if (phoneCount() != before)
        Q_EMIT phoneCountChanged();
}

void Feed::beat() {
    answerAll(false);
    const auto isAbsent = [this](decltype(lastAsked_)::iterator phone) {
        return std::abs(clock_.now() - phone.value()) > kAbsence;
    };
    if (lastAsked_.removeIf(isAbsent) > 0)
        Q_EMIT phoneCountChanged();
    if (phoneCount() > 0)
        heartbeat_->start(kHeartbeat);
}

void Feed::answerAll(bool hasNews) {
    for (const Follower& follower : std::exchange(waiting_, {}))
        follower.deliver(hasNews ? snapshotFor(follower) : QByteArray());
}

QString Feed::tag() const {
    return run_ + u'.' + toText(changes_);
}

QByteArray Feed::snapshotFor(const Follower& follower) {
    if (snapshot_.isEmpty()) {
        QJsonObject view{{u"tag"_s, tag()}, {u"language"_s, pageLanguage()}};
        if (const LiveGame* game = store_.live())
            view = snapshotOf(*game, intake_, view);
        snapshot_ = QJsonDocument(view).toJson(QJsonDocument::Compact);
    }
    if (!follower.plays)
        return snapshot_;
    const QByteArray own = QJsonDocument(input_.viewFor(follower.phone)).toJson(QJsonDocument::Compact);
    return snapshot_.chopped(1) + R"(,"you":)" + own + '}';
}

} // namespace tablemate::phone
