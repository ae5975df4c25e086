#pragma once

#include "engine/majan/search.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// The fields of Browse's search.
class QueryForm : public Card {
    Q_OBJECT

public:
    QueryForm();

    void setOneSuitNoteShown(bool shown) { oneSuit_->setVisible(shown); }
    int handSize() const;
    /// Returns nothing if a field cannot be read, in which case the form says why. The order and the number of waits
    /// are left to the table and the bars.
    std::optional<majan::Query> query(majan::Options options);

Q_SIGNALS:
    void changed();
    void cleared();

private:
    static majan::Range readRange(const QString& typed);
    void clear();

    QComboBox* size_;
    QComboBox* match_;
    QLineEdit* waits_;
    QLineEdit* arrangements_;
    QLineEdit* held_;
    QComboBox* distance_;
    QLabel* error_;
    QLabel* oneSuit_;
};

} // namespace tablemate::ui
