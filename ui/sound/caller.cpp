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

bool Caller::chooseVoice(const QLocale& language) {
    // Qt lists its engines in another order at each launch. Flite is left out, because it drops a whole call that does
    // not fit the sound server's buffer.
    static const QStringList preferred{u"speechd"_s, u"darwin"_s, u"macos"_s, u"winrt"_s, u"sapi"_s};
    if (speech_ && language == language_)
        return true;
    language_ = language;
    const QStringList installed = QTextToSpeech::availableEngines();
    return std::ranges::any_of(preferred, [&](const QString& each) { return installed.contains(each) && start(each); });
}

bool Caller::start(const QString& engine) {
    speech_.reset();
    Engine speech(new QTextToSpeech(engine));
    const std::optional<QLocale> accent = bestAccent(speech->availableLocales(), language_, QLocale::system());
    // An engine with no voice for the default locale never gets ready, and would cancel all speech before each call.
    if (!accent || speech->state() != QTextToSpeech::Ready)
        return false;
    speech->setLocale(*accent);
    connect(speech.get(), &QTextToSpeech::stateChanged, this, &Caller::sayWhatWaits, Qt::QueuedConnection);
    speech_ = std::move(speech);
    return true;
}

void Caller::say(const QString& words, double volume) {
    waiting_ = words;
    volume_ = volume;
    sayWhatWaits();
}

void Caller::sayWhatWaits() {
    if (!speech_ || waiting_.isEmpty() || speech_->state() == QTextToSpeech::Speaking)
        return;
    // WinRT keeps the output that it started with, and an engine that has failed would first cancel all speech.
    const QString engine = speech_->engine();
    if ((engine == "winrt"_L1 || speech_->state() != QTextToSpeech::Ready) && !start(engine))
        return;
    speech_->setVolume(volume_);
    speech_->say(plainFor(engine, std::exchange(waiting_, {})));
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
