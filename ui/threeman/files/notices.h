#pragma once

#include "engine/scorekeeper/live/game_store.h"
#include "ui/widgets/banner.h"

namespace tablemate::ui {

/// The banners above every page of Three Man: one that stays while saving fails, and one for all other news of files.
/// It takes no room while both are down.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(const threeman::GameStore& store);

    void showNotice(const QString& message, const std::vector<Banner::Choice>& choices = {});
    void showNoticeAbout(const QString& path, const QString& message, const std::vector<Banner::Choice>& choices = {});
    void dismiss() { notice_->hide(); }
    /// Call it after showing a notice that is only true of the live game as it stands.
    void dismissOnNextChange() { isPassing_ = true; }

    /// Runs `work`, and says what InputError it throws.
    void reportingErrors(const QString& path, const std::function<void()>& work);

Q_SIGNALS:
    void saveElsewhereRequested();

protected:
    bool event(QEvent* event) override;

private:
    void showSaving();

    const threeman::GameStore& store_;
    Banner* saving_;
    Banner* notice_;
    bool isPassing_ = false;
};

} // namespace tablemate::ui
