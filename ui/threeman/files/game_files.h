#pragma once

#include "engine/formats/threeman/scenario_text.h"
#include "engine/scorekeeper/reports/report_intake.h"

namespace tablemate::ui {

class Notices;

/// The commands that open and trash files. What goes wrong, and what can be done about it, becomes a notice.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(threeman::GameStore& store, threeman::ReportIntake& intake, Notices& notices);

    /// Brings back any rescued games, and then the last one if it `resumes`. Call it when the program starts.
    void recover(bool resumes);
    /// Opens a saved game or a scenario.
    void open(const QString& path);
    void choose();
    /// Reads a game to be watched, leaving the live one alone.
    void replay(const QString& path);
    void trash(const QString& path);

Q_SIGNALS:
    /// The game asked for is live, which it may have been before.
    void gameOpened();
    void scenarioRead(const tablemate::ScenarioFields& fields);
    /// A scenario was read that cannot be shown as text, because it is too long or is not all UTF-8.
    void uneditableScenarioRead(const tablemate::threeman::Scenario& scenario);
    void replayRead(const tablemate::threeman::Timeline& timeline);
    void folderChanged();
    void newGameRequested();

private:
    void nameWinner(const threeman::State& result, const threeman::HeldDice& unplayed, const QString& path);
    void offerToFinish(const threeman::LiveGame& game);
    void openGame(const QString& path, threeman::GameStore::Lock lock = threeman::GameStore::Lock::Respect);

    threeman::GameStore& store_;
    threeman::ReportIntake& intake_;
    Notices& notices_;
};

} // namespace tablemate::ui
