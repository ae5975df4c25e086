#pragma once

#include <QAbstractTableModel>

namespace tablemate::ui {

/// The base of every model: a flat table, whose subclass is asked only about cells and headings that exist. Views ask
/// about others too, as on Ctrl+C with no current cell.
class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : static_cast<int>(rows()); }
    int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(columns());
    }
    QVariant data(const QModelIndex& index, int role) const final {
        return hasIndex(index.row(), index.column()) ? cell(index, role) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final {
        return orientation == Qt::Horizontal && section >= 0 && section < columnCount() ? heading(section, role)
                                                                                        : QVariant();
    }

protected:
    virtual std::size_t rows() const = 0;
    virtual std::size_t columns() const { return 1; }
    virtual QVariant cell(const QModelIndex& index, int role) const = 0;
    virtual QVariant heading(int /*section*/, int /*role*/) const { return {}; }
};

} // namespace tablemate::ui
