#pragma once

#include "engine/threeman/game.h"

#include <QByteArray>

namespace tablemate::test {

/// Texts that differ whenever the things differ. They owe nothing to the saved format's code, and the frozen timelines
/// of the samples are written in them.
QByteArray dump(const threeman::Setup& setup);
QByteArray dump(const threeman::Entry& entry);
QByteArray dump(const threeman::Record& record);
QByteArray dump(const threeman::State& state);
QByteArray dump(const threeman::Timeline& timeline);

} // namespace tablemate::test
