#include "ui/sound/caller.h"

#include "engine/base/text.h"

#include <algorithm>
#include <tuple>

namespace tablemate::ui {

/// Deleting an engine stops it, and with Speech Dispatcher that silences every program. So that one is left to the end.
void Caller::LetGo::operator()(QTextToSpeech* speech) const {
    if (speech->engine() != "speechd"_L1)
        delete speech;
}

bool Caller::chooseVoice(const QLocale& language, double volume) {
    // Qt lists its engines in another order at each launch. Flite is left out, because it drops a whole call that does
    // not fit the sound server's buffer.
    static const QStringList preferred{u"speechd"_s, u"darwin"_s, u"macos"_s, u"winrt"_s, u"sapi"_s};
    if (!engine_.isEmpty() && language == language_)
        return true;
    language_ = language;
    volume_ = volume;
    const QStringList installed = QTextToSpeech::availableEngines();
    const auto found =
        std::ranges::find_if(preferred, [&](const QString& each) { return installed.contains(each) && start(each); });
    engine_ = found != preferred.end() ? *found : QString();
    return !engine_.isEmpty();
}

/// Everything is set here, while the connection is new. Once Speech Dispatcher has gone, Qt still reports Ready, and
/// a setter such as setVolume() crashes in libspeechd before 0.12. Only say() survives.
bool Caller::start(const QString& engine) {
    speech_.reset();
    Engine speech(new QTextToSpeech(engine));
    // An engine that is not ready would cancel all speech before each call.
    if (speech->state() != QTextToSpeech::Ready)
        return false;
    const std::optional<QLocale> accent = bestAccent(speech->availableLocales(), language_, QLocale::system());
    if (!accent)
        return false;
    speech->setLocale(*accent);
    // Qt files eSpeak's Caribbean voice under US English, and takes it because it comes first.
    const QList<QVoice> voices = speech->availableVoices();
    if (const auto american = std::ranges::find(voices, u"English (America)"_s, &QVoice::name);
        american != voices.end())
        speech->setVoice(*american);
    speech->setVolume(volume_);
    connect(speech.get(), &QTextToSpeech::stateChanged, this, &Caller::sayWhatWaits, Qt::QueuedConnection);
    speech_ = std::move(speech);
    engineVolume_ = volume_;
    return true;
}

void Caller::say(const QString& words, double volume) {
    waiting_ = words;
    volume_ = volume;
    sayWhatWaits();
}

void Caller::sayWhatWaits() {
    constexpr std::chrono::seconds kLongestCall(10);
    const auto isIn = [this](QTextToSpeech::State state) { return speech_ && speech_->state() == state; };
    if (engine_.isEmpty() || waiting_.isEmpty() || (isIn(QTextToSpeech::Speaking) && !callEnds_.hasExpired()))
        return;
    const QString words = plainFor(engine_, std::exchange(waiting_, {}));
    // WinRT keeps the output device that it started with, so it starts anew for each call.
    if (isIn(QTextToSpeech::Ready) && engineVolume_ == volume_ && engine_ != "winrt"_L1) {
        callEnds_.setRemainingTime(kLongestCall);
        speech_->say(words);
        if (!isIn(QTextToSpeech::Error))
            return;
    }
    // A new engine also starts Speech Dispatcher again if that has gone.
    if (start(engine_)) {
        callEnds_.setRemainingTime(kLongestCall);
        speech_->say(words);
    }
}

std::optional<QLocale> Caller::bestAccent(QList<QLocale> offered, const QLocale& language, const QLocale& user) {
    offered.removeIf([&](const QLocale& each) { return each.language() != language.language(); });
    if (offered.isEmpty())
        return std::nullopt;
    return std::ranges::min(offered, {}, [&](const QLocale& each) {
        return std::tuple(each.territory() != user.territory(), each.territory() != language.territory(), each.name());
    });
}

QString Caller::plainFor(const QString& engine, const QString& words) {
    return engine == "sapi"_L1 ? words.toHtmlEscaped() : words; // SAPI reads its text as XML.
}

} // namespace tablemate::ui
