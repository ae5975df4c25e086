#pragma once

#include "engine/base/clock.h"
#include "engine/scorekeeper/storage/rescue_folders.h"

#include <QObject>

namespace tablemate::threeman {

/// Keeps one game safe on disk. It looks at the file every two seconds, makes up failed writes, and moves to a new
/// file in the games folder when another program replaces or deletes the old one. For exactly as long as the file is
/// behind, it keeps a rescue copy current, so it does not matter how the program ends. Nothing here throws.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr Time kCheckGap = 2000;

    /// With no `file`, it starts one in `folder`.
    Autosave(std::unique_ptr<GameFile> file, QString folder, RescueFolders rescueFolders, Clock& clock);

    const QString& path() const { return file_->path(); }
    const QByteArray& content() const { return file_->content(); }
    /// Why the file is behind, or nothing.
    const QString& error() const { return file_->error(); }
    /// The path of the rescue copy while the file is behind, or nothing.
    QString rescuePath() const;
    /// Says why the file is behind, and where the copy is. It is empty if all is saved.
    QString warning() const;
    void dropRescueCopy();

    void append(const QByteArray& line);
    void write(const QByteArray& content);
    /// Waits for the disk, and returns whether all is on it.
    bool catchUp();
    /// Carries on in `file`, which takes the whole content.
    void moveTo(std::unique_ptr<GameFile> file);

Q_SIGNALS:
    void warningChanged();
    void pathChanged();
    /// Something happened to the file that the table should hear of.
    void notice(const QString& message);

private:
    std::unique_ptr<GameFile> unusedFile() const;
    void handleStatus();
    void updateRescueCopy();

    QString folder_;
    RescueFolders rescueFolders_;
    Clock& clock_;
    std::unique_ptr<GameFile> file_;
    std::unique_ptr<GameFile> rescueCopy_;
    QString lastWarning_;
    std::unique_ptr<Alarm> nextCheck_;
};

} // namespace tablemate::threeman
