#pragma once

#include "formats/text.h"
#include "threeman/actions.h"

#include <QStringList>

namespace tablemate::ui {

using namespace threeman;

/// Rules as sentences, for the rule card and the editor. Each list is in the order of its enum.
class RuleText {
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    /// The name of a rule or a set; those of the presets are translated.
    static QString name(const std::string& name);

    static QStringList triggers();
    static QStringList targets();
    static QStringList effects();

    static QString sentence(const Rule& rule);
    static QString chance(const Rule& rule);
    static QStringList notes(const RuleSet& rules);

    /// "after 100 rolls"
    static QString goal(const Goal& goal);
};

} // namespace tablemate::ui
