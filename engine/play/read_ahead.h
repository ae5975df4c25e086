#pragma once

#include "formats/journal.h"

#include <future>

namespace tablemate::threeman {

/// Reads a saved game on another thread, while the program is still starting.
class ReadAhead {
public:
    ReadAhead() = default;
    explicit ReadAhead(const QString& path);

    /// The same as readJournal(bytes), but at no cost if those are the bytes that were read ahead. Throws InputError.
    Journal journalOf(const QByteArray& bytes);

private:
    std::future<std::optional<Journal>> reading_;
};

} // namespace tablemate::threeman
