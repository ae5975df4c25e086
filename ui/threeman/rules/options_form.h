#pragma once

#include "engine/threeman/rules.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The controls for what a set holds besides its rules. They edit `rules` in place.
class OptionsForm : public Card {
    Q_OBJECT

public:
    explicit OptionsForm(threeman::RuleSet& rules);

Q_SIGNALS:
    void changed();
    void closeRequested();

private:
    template <typename Enum>
    QWidget* choiceFor(Enum& option, const QString& title, const char* name);
    QWidget* boxFor(bool& option, const QString& text, const char* name);
};

} // namespace tablemate::ui
