#pragma once

#include "app/editor/Editor.h"

#include <QWidget>

class QLabel;

namespace diorama {

class PropertyForm;
class SwatchGrid;

/// The game's colours and how they are shaded. Each change is saved at once as an undo step, so every open level
/// follows it.
class PalettePanel : public QWidget {
public:
    explicit PalettePanel(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Colours = std::vector<Colour>;

    QWidget* makeButtons();
    void refresh();
    void showChoice();
    void setSetting(const std::string& key, const Value& value);
    /// Applies `edit` to the chosen run of a copy of the colours, and saves that.
    void change(const std::function<void(Colours& colours, int first, int last)>& edit);
    void save(const Colours& colours);
    void changeColour();
    void buildFromPictures();

    Editor& editor_;
    Colours colours_;
    /// Of the file that `colours_` came from.
    std::string shownBytes_;
    SwatchGrid* swatches_;
    QLabel* choice_;
    QLabel* colormap_;
    PropertyForm* form_;

    QAction* blend_ = nullptr;
};

} // namespace diorama
