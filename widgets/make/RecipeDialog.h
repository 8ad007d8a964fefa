#pragma once

#include "io/recipes/Bake.h"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QUndoStack;

namespace diorama {

class RecipeForm;
class RecipePreview;
class ThumbnailGrid;

/// Edits one type of recipe, in a form or as text, beside a preview that is baked on another thread at every change.
class RecipeDialog final : public QDialog {
public:
    struct Subject {
        Message title;
        /// Where new recipes go, as in "textures".
        std::string folder;
        std::string ending;
        /// What is shown first.
        Properties starter;
    };

    /// Writes what a recipe has made, and the recipe itself, whose path is given last.
    using Write = std::function<Result<>(FileSet made, FileSet recipe, const std::string& path)>;

    /// Takes over `form`.
    RecipeDialog(QWidget* parent, Subject subject, RecipeForm* form, Assets& assets, Write write);
    ~RecipeDialog() override;

    /// Asks first if there are changes.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Baked {
        FileSet files;
        Artwork artwork;
        Value sprite;
    };
    class Edit;

    void arrange();
    void listRecipes();
    void openRecipe(const std::string& path);
    /// Begins a new history. `path` is empty if the recipe is in no file yet.
    void start(const Properties& recipe, const std::string& name, const std::string& path);
    void edit(const Properties& recipe);
    void present(const Properties& recipe);
    void readText();
    void bakeSoon();
    void showBaked();
    std::string stem() const;
    bool save();
    /// Offers to save changes, and returns false if the user would rather go on with them.
    bool mayLeave();

    Subject subject_;
    Assets& assets_;
    Write write_;
    Properties recipe_;
    std::string openPath_;
    /// What that file held when it was opened or last saved.
    std::string openText_;
    std::vector<std::string> paths_;
    /// Why the text is not a recipe, while it is not.
    std::optional<Error> textFault_;
    bool stale_ = false;
    bool baking_ = false;
    QFutureWatcher<Result<Baked>> baker_;
    QUndoStack* history_;
    RecipeForm* form_;
    ThumbnailGrid* recipes_;
    RecipePreview* preview_;
    QPlainTextEdit* text_;
    QLineEdit* name_;
    QLabel* status_;

    static Result<Baked> bake(Assets& assets, const std::string& ending, const std::string& stem, const Value& recipe);
};

} // namespace diorama
