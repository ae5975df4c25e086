#pragma once

#include "engine/base/text.h"
#include "engine/threeman/scenario.h"

#include <array>

namespace tablemate {

/// One text for each threeman::ScenarioField, in that order.
using ScenarioFields = std::array<QString, 4>;

/// Laying out more characters than this in a text box would take longer than playing them.
inline constexpr qsizetype kLongestEditableScenario = 100'000;

/// The longest list is that of the picks, since a roll can need two.
inline constexpr std::size_t kMostScenarioValues = std::size_t{2} * threeman::kMaxEntries;

/// "rolls1", "rolls2", "pickValues" and "N".
const ScenarioFields& scenarioLabels();

/// Finds the four values among other text. Throws InputError.
ScenarioFields splitScenario(const QString& written);

/// Reads the list of whole numbers that stands under `label`. Throws InputError, also if there are more than `limit`.
std::vector<int> readNumbers(QStringView text, const QString& label, std::size_t limit);
QString describeFault(const threeman::ScenarioFault& fault, const threeman::Scenario& scenario);

struct ScenarioReading {
    threeman::Scenario scenario; ///< Playable only if there are no errors.
    ScenarioFields errors;

    QString firstError() const;
};

ScenarioReading readScenarioFields(const ScenarioFields& fields);
ScenarioFields writeScenarioFields(const threeman::Scenario& scenario);

/// Throws InputError.
threeman::Scenario readScenario(const QByteArray& bytes);

} // namespace tablemate
