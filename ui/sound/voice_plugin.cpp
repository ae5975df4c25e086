#include "ui/sound/voice_output.h"

#include <QTextToSpeech>

#include <memory>

namespace tablemate::ui {

class VoicePlugin : public QObject, public VoiceOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "tablemate.VoiceOutput/1")
    Q_INTERFACES(tablemate::ui::VoiceOutput)

public:
    bool choose(const QLocale& language) override {
        if (speech_ && takesUp(language))
            return true;
        for (const QString& engine : QTextToSpeech::availableEngines()) {
            // The mock makes no sound. Flite drops a whole call if it does not fit the sound server's buffer.
            if (engine == u"mock" || engine == u"flite")
                continue;
            speech_ = std::make_unique<QTextToSpeech>(engine);
            if (takesUp(language))
                return true;
        }
        speech_.reset();
        return false;
    }

    void say(const QString& words, double volume) override {
        if (!speech_)
            return;
        speech_->stop();
        speech_->setVolume(volume);
        if (!words.isEmpty())
            speech_->say(words);
    }

private:
    bool takesUp(const QLocale& language) {
        const QList<QLocale> offered = speech_->availableLocales();
        const auto found = std::ranges::find(offered, language.language(), &QLocale::language);
        if (found != offered.end() && speech_->locale().language() != language.language())
            speech_->setLocale(*found);
        return found != offered.end();
    }

    std::unique_ptr<QTextToSpeech> speech_;
};

} // namespace tablemate::ui

#include "voice_plugin.moc"
