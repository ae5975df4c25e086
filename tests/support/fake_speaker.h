#pragma once

#include "ui/sound/speaker.h"

namespace tablemate::test {

struct FakeSpeaker : ui::Speaker {
    bool exists() const override { return true; }
    void play(threeman::Cue cue, double volume) override {
        heard.push_back(cue);
        lastVolume = volume;
    }

    std::vector<threeman::Cue> heard;
    double lastVolume = 0;
};

} // namespace tablemate::test
