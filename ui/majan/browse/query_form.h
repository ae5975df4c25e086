#pragma once

#include "majan/search.h"
#include "ui/common/widgets.h"

namespace tablemate::ui {

class QueryForm : public Card {
    Q_OBJECT

public:
    QueryForm();

    int handSize() const;
    /// Nothing if a field cannot be read, in which case the form says why.
    std::optional<majan::Query> query(majan::Options options);

    int waitCount() const; ///< -1 for any.
    void setWaitCount(int waits);
    /// `order` is a majan::Query::Order.
    void setOrder(int order, bool descending);

Q_SIGNALS:
    void changed();

private:
    static majan::Range readRange(const QString& typed);
    void clear();

    QComboBox* size_;
    QComboBox* match_;
    QLineEdit* waits_;
    QComboBox* waitCount_;
    QLineEdit* arrangements_;
    QLineEdit* held_;
    QComboBox* distance_;
    QComboBox* order_;
    QLabel* error_;
};

} // namespace tablemate::ui
