#include "ui/majan/practice/score_sheet.h"

#include "ui/majan/practice/trainer.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/table_list.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace tablemate::ui {

using namespace majan;

namespace {

class PracticeScores : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PracticeScores)

public:
    explicit PracticeScores(Trainer& trainer)
        : trainer_(trainer), table_(new TableList(tr("Scores by level"), "levelScores")), overall_(makeLabel({})),
          reset_(makeButton({}, "resetScores", this, [this] { resetOrRestore(); })) {
        QStringList headings{tr("Question"), tr("Level"), tr("Answered"), tr("Accuracy")};
        for (const int size : kQuizSizes)
            headings << fillIn(tr("Best round, %1\u00A0tiles"), size);
        model_.setRowCount(kQuestions.size() * kDifficulties.size());
        model_.setHorizontalHeaderLabels(headings);
        table_->setModel(&model_);
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        whenScaled(this, [this] { table_->verticalHeader()->setDefaultSectionSize(scaled(32)); });
        table_->setMinimumHeight(scaled(32) * model_.rowCount() + table_->horizontalHeader()->sizeHint().height());
        overall_->setObjectName("overallScores"_L1);
        reset_->setAutoDefault(false);
        setLayout(column({table_, row({overall_, Stretch(), reset_})}, kGap));
        refresh();
    }

private:
    void resetOrRestore() {
        if (const std::optional<Progress> wiped = std::exchange(beforeReset_, std::nullopt))
            trainer_.restoreProgress(*wiped);
        else
            beforeReset_ = trainer_.resetProgress();
        refresh();
    }

    void refresh() {
        const Progress& progress = trainer_.progress();
        int line = 0;
        for (const Question question : kQuestions) {
            for (const Difficulty difficulty : kDifficulties) {
                const LevelScores& scores = progress.at(question, difficulty);
                QStringList cells{questionNames().at(static_cast<int>(question)),
                                  difficultyNames().at(static_cast<int>(difficulty)), toText(scores.tally.answered),
                                  accuracyText(scores.tally)};
                for (const int best : scores.bestRounds)
                    cells << (best > 0 ? toText(best) : u"–"_s);
                setRow(line++, cells);
            }
        }
        overall_->setText(fillIn(tr("In all: %1 of %2 right. Best streak: %3."), progress.overall.correct,
                                 progress.overall.answered, progress.bestStreak));
        reset_->setText(beforeReset_ ? tr("Undo the reset") : tr("Reset all scores"));
    }

    void setRow(int line, const QStringList& cells) {
        for (int index = 0; index < cells.size(); ++index) {
            auto* item = new QStandardItem(cells[index]);
            if (index > 0)
                item->setTextAlignment(Qt::AlignCenter);
            model_.setItem(line, index, item);
        }
    }

    Trainer& trainer_;
    QStandardItemModel model_;
    TableList* table_;
    QLabel* overall_;
    QPushButton* reset_;
    std::optional<Progress> beforeReset_;
};

} // namespace

QStringList questionNames() {
    return {PracticeScores::tr("Which tiles win?"), PracticeScores::tr("Which discard?")};
}

QStringList difficultyNames() {
    return {PracticeScores::tr("Easy"), PracticeScores::tr("Medium"), PracticeScores::tr("Hard")};
}

QString accuracyText(Tally tally) {
    return tally.answered == 0 ? u"–"_s
                               : fillIn(PracticeScores::tr("%1%"), qRound(100.0 * tally.correct / tally.answered));
}

QString roundText(const Trainer& trainer) {
    const Tally tally = trainer.roundTally();
    return fillIn(PracticeScores::tr("%1 right, %2 wrong, score %3"), tally.correct, tally.answered - tally.correct,
                  tally.score());
}

void showPracticeScores(QWidget* parent, Trainer& trainer) {
    showSheet(parent, PracticeScores::tr("Practice scores"), new PracticeScores(trainer), {860, 0});
}

} // namespace tablemate::ui
