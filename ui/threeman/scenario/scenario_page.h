#pragma once

#include "engine/formats/threeman/scenario_text.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace tablemate::ui {

/// The four values of a scenario, each with its errors shown beneath it.
class ScenarioPage : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioPage(QAction* openFile);

    /// Shows the values, and plays them if they are valid.
    void playFields(const ScenarioFields& fields);

Q_SIGNALS:
    void playRequested(const threeman::Scenario& scenario);
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    ScenarioFields fields() const;
    void setFields(const ScenarioFields& fields);
    void onEdited(std::size_t field);
    void playLongText(const QString& text, std::size_t field);
    ScenarioReading check(bool blanksToo);
    void play();

    std::array<QPlainTextEdit*, 4> editors_{};
    std::array<QLabel*, 4> errors_{};
};

} // namespace tablemate::ui
