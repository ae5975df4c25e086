#include "engine/formats/threeman/scenario_text.h"

#include <cstdlib>

using namespace tablemate;

/// Whatever is read as a scenario can be played, and survives being written and read again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    const threeman::Scenario scenario = readScenario(QByteArray(data, static_cast<qsizetype>(size)));
    if (!finalState(scenario).ended || readScenarioFields(writeScenarioFields(scenario)).scenario != scenario)
        std::abort();
    return 0;
} catch (const InputError&) {
    return 0;
}
