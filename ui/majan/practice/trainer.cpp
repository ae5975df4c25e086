#include "ui/majan/practice/trainer.h"

#include "formats/hand_text.h"
#include "ui/common/preferences.h"

namespace tablemate::ui {

using namespace majan;

Trainer::Trainer(Preferences& preferences, Options options, QObject* parent)
    : QObject(parent), preferences_(preferences), options_(options), tick_(this), random_(std::random_device()()) {
    tick_.setObjectName("roundTimer"_L1);
    tick_.setInterval(1000);
    connect(&tick_, &QTimer::timeout, this, &Trainer::tick);
    load();
    next();
}

int Trainer::size() const {
    const int stored = preferences_.number("practice/size", 7, kFullHand);
    return stored >= 4 && stored % 3 == 1 ? stored : 7;
}

Difficulty Trainer::difficulty() const {
    return static_cast<Difficulty>(preferences_.number("practice/difficulty", 0, 2));
}

void Trainer::configure(int size, Difficulty difficulty, Options options) {
    preferences_.set("practice/size", size);
    preferences_.set("practice/difficulty", static_cast<int>(difficulty));
    options_ = options;
    tick_.stop();
    next();
}

void Trainer::mark(DigitSet digits) {
    if (answered_ || (options_.oneToNine && digits.contains(0)))
        return;
    marked_ = digits;
    Q_EMIT changed();
}

void Trainer::check() {
    if (answered_)
        return;
    answered_ = true;
    const bool right = answerQuiz(progress_, quiz_, marked_);
    save();
    if (right && inRound()) {
        ++roundScore_;
        next();
    } else {
        Q_EMIT changed();
    }
}

void Trainer::next() {
    quiz_ = nextQuiz(progress_, size(), difficulty(), options_, random_);
    marked_ = {};
    answered_ = false;
    roundScore_ = inRound() ? roundScore_ : -1;
    Q_EMIT dealt();
    Q_EMIT changed();
}

void Trainer::startRound() {
    secondsLeft_ = kRoundSeconds;
    roundScore_ = 0;
    tick_.start();
    next();
}

void Trainer::abandonRound() {
    if (!inRound())
        return;
    tick_.stop();
    roundScore_ = -1;
    Q_EMIT changed();
}

void Trainer::tick() {
    if (--secondsLeft_ > 0) {
        Q_EMIT ticked();
        return;
    }
    tick_.stop();
    preferences_.set(bestRoundKey(), std::max(bestRound(), roundScore_));
    Q_EMIT changed();
}

QString Trainer::bestRoundKey() const {
    return fillIn(u"practice/bestRound-%1-%2"_s, size(), static_cast<int>(difficulty()));
}
int Trainer::bestRound() const {
    return preferences_.number(bestRoundKey());
}

void Trainer::load() {
    progress_.answered = preferences_.number("practice/answered");
    progress_.correct = preferences_.number("practice/correct", 0, progress_.answered);
    progress_.streak = preferences_.number("practice/streak");
    progress_.bestStreak = preferences_.number("practice/bestStreak");
    for (const QString& saved : preferences_.value("practice/misses").toStringList()) {
        const QStringList parts = saved.split(u':');
        const Options options{parts.value(1) == "1"_L1, parts.value(2) == "1"_L1};
        try {
            progress_.misses.push_back({Hand::of(readTiles(parts.front(), options)), options, parts.value(3).toInt()});
        } catch (const InputError&) {
            continue; // A damaged hand costs only its own repeat.
        }
    }
}

void Trainer::save() {
    preferences_.set("practice/answered", progress_.answered);
    preferences_.set("practice/correct", progress_.correct);
    preferences_.set("practice/streak", progress_.streak);
    preferences_.set("practice/bestStreak", progress_.bestStreak);
    QStringList misses;
    for (const Miss& miss : progress_.misses)
        misses << fillIn(u"%1:%2:%3:%4"_s, miss.hand.text(), int{miss.options.oneToNine}, int{miss.options.sevenPairs},
                         miss.dueAt);
    preferences_.set("practice/misses", misses);
}

} // namespace tablemate::ui
