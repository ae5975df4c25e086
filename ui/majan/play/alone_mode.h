#pragma once

#include "ui/majan/play/deal_model.h"
#include "ui/majan/play/play_mode.h"

namespace tablemate::ui {

class UnseenTiles;

/// One deal, played alone against par.
class AloneMode : public PlayMode {
    Q_OBJECT

public:
    AloneMode(Settings& settings, majan::Options chosen, QAction* undo);

    void playFrom(const majan::Position& position) { model_.startFrom(position); }
    void startAnew() override { model_.startRandom(chosen()); }

    bool handleKey(const QKeyEvent& key) override;
    bool canUndo() const override { return model_.canUndo(); }
    bool canRedo() const override { return model_.canRedo(); }
    void undo() override { model_.takeBack(); }
    void redo() override { model_.putBack(); }

protected:
    const majan::PlayedHand& hand() const override { return model_.deal().hand(); }
    bool isUnderWay() const override { return model_.deal().draws() > 1 && !model_.deal().isOver(); }
    void catchUp() override { model_.catchUp(); }
    bool confirmDiscard() override;
    void discard(int tile) override;
    void call() override;
    void refreshCard() override;

private:
    AloneMode(Settings& settings, majan::Options chosen, QAction* undo, UnseenTiles* unseen);

    void openNumber();
    void explore();
    void advise();
    void refresh();
    void findBestPlay();
    QString reviewText() const;

    DealModel model_;
    bool isAdvising_ = false;
    std::optional<majan::Deal> atBest_;
    LatestJob atBestJob_;
    UnseenTiles* unseen_;
    QLineEdit* number_;
    QPushButton* advice_;
};

} // namespace tablemate::ui
