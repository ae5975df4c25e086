#include "ui/sound/tones.h"

#include "ui/sound/audio_output.h"

#include <cmath>
#include <numbers>

namespace tablemate::ui {

using threeman::Cue;

namespace {

/// A struck bar: a sine with one overtone, dying away.
struct Note {
    double start; ///< In seconds.
    double hertz;
    double length;
    double overtone; ///< As a multiple of the pitch: 4 is wooden, 2 like a bell, 3 hollow.
};

// Each differs from the others in rhythm and in contour, as pitch alone is lost in a loud room. None is below what a
// laptop's speakers can play.
std::vector<Note> notesOf(Cue cue) {
    switch (cue) {
    case Cue::RollTaken: return {{0, 660, 0.09, 4}};
    case Cue::PointsGiven: return {{0, 1047, 0.12, 2}, {0.07, 1568, 0.28, 2}};
    case Cue::PickNeeded: return {{0, 880, 0.14, 4}, {0.16, 880, 0.14, 4}, {0.32, 1319, 0.3, 4}};
    case Cue::DieNeeded: return {{0, 587, 0.22, 3}, {0.3, 880, 0.36, 3}};
    case Cue::HatMoved: return {{0, 1319, 0.14, 2}, {0.06, 1047, 0.14, 2}, {0.12, 784, 0.14, 2}, {0.18, 1047, 0.26, 2}};
    case Cue::TakenBack: return {{0, 784, 0.09, 4}, {0.07, 523, 0.16, 4}};
    case Cue::Refused: return {{0, 311, 0.2, 3}, {0, 330, 0.2, 3}, {0.16, 247, 0.3, 3}, {0.16, 262, 0.3, 3}};
    case Cue::GameOver:
        return {{0, 523, 0.3, 2}, {0.14, 659, 0.3, 2}, {0.28, 784, 0.3, 2}, {0.42, 1047, 0.7, 2}, {0.42, 659, 0.7, 2}};
    }
    return {};
}

void addNote(std::vector<double>& wave, const Note& note) {
    constexpr double kAttack = 0.004; // Any quicker would click.
    const auto first = static_cast<std::size_t>(note.start * kSampleRate);
    const auto count = static_cast<std::size_t>(note.length * kSampleRate);
    wave.resize(std::max(wave.size(), first + count));
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / kSampleRate;
        const double fade = std::pow(1 - time / note.length, 2);
        const double phase = 2 * std::numbers::pi * note.hertz * time;
        wave[first + index] +=
            std::min(1.0, time / kAttack) * fade * (std::sin(phase) + 0.35 * fade * std::sin(note.overtone * phase));
    }
}

} // namespace

QByteArray toneOf(Cue cue, double volume) {
    constexpr double kFullScale = 30'000;
    constexpr std::size_t kTrailingSilence = kSampleRate / 10; // Some backends cut off the end of a stream.
    std::vector<double> wave;
    for (const Note& note : notesOf(cue))
        addNote(wave, note);
    const double peak = std::abs(std::ranges::max(wave, {}, [](double value) { return std::abs(value); }));
    std::vector<qint16> samples(wave.size() + kTrailingSilence);
    std::ranges::transform(wave, samples.begin(),
                           [&](double value) { return static_cast<qint16>(value / peak * volume * kFullScale); });
    return {reinterpret_cast<const char*>(samples.data()), static_cast<qsizetype>(samples.size() * sizeof(qint16))};
}

} // namespace tablemate::ui
