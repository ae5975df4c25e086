#pragma once

#include <QJsonObject>

#include <optional>

namespace tablemate {

/// A reader of JSON Lines, which undoes what mail and spreadsheets do to them.
class JsonLines {
public:
    /// `text` is as plainUtf8() gives it.
    explicit JsonLines(QByteArray text) : text_(std::move(text)) {}

    /// Moves to the next line that is not blank. Returns false at the end.
    bool next();

    /// The line as an object, if it can be read as one. Afterwards line() is the text that was parsed.
    std::optional<QJsonObject> parse();

    /// Adds line() to keptText().
    void keep() { kept_.append(line_).append('\n'); }
    const QByteArray& keptText() const { return kept_; }

    const QByteArray& line() const { return line_; }
    int number() const { return number_; }
    bool lackedNewline() const { return at_ > text_.size(); }

private:
    QByteArray text_;
    QByteArray line_;
    QByteArray kept_;
    qsizetype at_ = 0;
    int number_ = 0;
};

} // namespace tablemate
