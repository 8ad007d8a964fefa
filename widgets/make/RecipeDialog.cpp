#include "widgets/make/RecipeDialog.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/formats/image/ImageFile.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/forms/ThumbnailGrid.h"
#include "widgets/make/RecipeForm.h"
#include "widgets/make/RecipePreview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>
#include <QUndoStack>
#include <QtConcurrentRun>

namespace diorama {

class RecipeDialog::Edit final : public QUndoCommand {
public:
    Edit(RecipeDialog& dialog, Properties after) : dialog_(dialog), before_(dialog.recipe_), after_(std::move(after)) {}

    void undo() override { dialog_.present(before_); }
    void redo() override { dialog_.present(after_); }

private:
    RecipeDialog& dialog_;
    Properties before_;
    Properties after_;
};

RecipeDialog::RecipeDialog(QWidget* parent, Subject subject, RecipeForm* form, Assets& assets, Write write)
    : QDialog(parent), subject_(std::move(subject)), assets_(assets), write_(std::move(write)),
      history_(new QUndoStack(this)), form_(form), recipes_(new ThumbnailGrid), preview_(new RecipePreview),
      text_(new QPlainTextEdit), name_(new QLineEdit), status_(plainLabel()) {
    setWindowTitle(shown(subject_.title));
    arrange();
    connect(form_, &RecipeForm::edited, [this](const Properties& recipe, const std::string& name) {
        if (name.empty()) {
            edit(recipe);
        } else if (mayLeave()) {
            start(recipe, name, {});
        }
    });
    connect(text_, &QPlainTextEdit::textChanged, this, &RecipeDialog::readText);
    connect(&baker_, &QFutureWatcherBase::finished, this, &RecipeDialog::showBaked);
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(recipes_, signal, [this](const QModelIndex& index) { openRecipe(std::string(paths_[index.row()])); });
    }
    listRecipes();
    start(subject_.starter, {}, {});
}

RecipeDialog::~RecipeDialog() {
    baker_.waitForFinished();
}

void RecipeDialog::arrange() {
    resize(1240, 660);
    recipes_->setObjectName("recipes");
    recipes_->setFixedWidth(190);
    preview_->setObjectName("preview");
    status_->setObjectName("status");
    name_->setObjectName("name");
    name_->setAccessibleName(shown(Message::tr("Name")));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* tabs = new QTabWidget;
    tabs->setMinimumWidth(320);
    tabs->addTab(form_, shown(Message::tr("Settings")));
    tabs->addTab(text_, shown(Message::tr("Recipe")));
    auto* top = new QHBoxLayout;
    auto* list = new QVBoxLayout;
    QLineEdit* search = recipes_->makeSearchField();
    search->setFixedWidth(recipes_->maximumWidth());
    list->addWidget(search);
    list->addWidget(recipes_);
    top->addLayout(list);
    top->addWidget(preview_, 5);
    top->addWidget(tabs, 2);

    auto* bottom = new QHBoxLayout;
    for (const bool undoes : {true, false}) {
        QAction* action = undoes ? history_->createUndoAction(this) : history_->createRedoAction(this);
        action->setIcon(themedIcon(undoes ? "undo" : "redo"));
        action->setShortcuts(undoes ? QKeySequence::Undo : QKeySequence::Redo);
        auto* button = new QToolButton;
        action->setIconText(shown(undoes ? Message::tr("Undo") : Message::tr("Redo")));
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bottom->addWidget(button);
    }
    auto* dark = new QCheckBox(shown(Message::tr("In the dark")));
    connect(dark, &QCheckBox::toggled, preview_, &RecipePreview::setDark);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Save)->setShortcut(QKeySequence::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &RecipeDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &RecipeDialog::reject);
    bottom->addWidget(dark);
    bottom->addSpacing(16);
    bottom->addWidget(status_, 1);
    bottom->addWidget(plainLabel(name_->accessibleName()));
    bottom->addWidget(name_);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);
}

void RecipeDialog::keyPressEvent(QKeyEvent* event) {
    // Enter ends the typing in a field; it must not also save.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void RecipeDialog::listRecipes() {
    paths_ = assets_.list(subject_.folder);
    std::erase_if(paths_, [&](const std::string& path) { return !lowerCase(path).ends_with(subject_.ending); });
    std::ranges::stable_partition(paths_, isOwnFile);
    std::vector<ThumbnailGrid::Item> items;
    for (const std::string& path : paths_) {
        const std::string made = path.substr(0, path.size() - subject_.ending.size());
        items.push_back({fromUtf8(baseName(path)), [this, made] {
                             return assetThumbnail(
                                 assets_, made + (assets_.exists(made + ".sprite.json") ? ".sprite.json" : ".png"));
                         }});
    }
    recipes_->setItems(std::move(items));
}

void RecipeDialog::openRecipe(const std::string& path) {
    const Asset<std::string> text = assets_.bytes(path);
    const Result<Value> recipe = text.and_then([&](const auto& bytes) { return inFile(path, parseJson(*bytes)); });
    if (path != openPath_ && succeeded(this, Message::tr("The recipe could not be opened."), recipe) && mayLeave()) {
        const std::size_t first = subject_.folder.size() + 1;
        start(recipe->object(), path.substr(first, path.size() - subject_.ending.size() - first), path);
        openText_ = **text;
    }
}

void RecipeDialog::start(const Properties& recipe, const std::string& name, const std::string& path) {
    openPath_ = path;
    name_->setText(fromUtf8(name));
    history_->clear();
    present(recipe);
}

void RecipeDialog::edit(const Properties& recipe) {
    if (recipe != recipe_) {
        history_->push(new Edit(*this, recipe));
    }
}

void RecipeDialog::present(const Properties& recipe) {
    recipe_ = recipe;
    textFault_.reset();
    form_->present(recipe_);
    if (parseJson(text_->toPlainText().toStdString()).value_or(Value()) != recipe_) {
        const QSignalBlocker quiet(text_);
        text_->setPlainText(fromUtf8(toIndentedJson(recipe_)));
    }
    bakeSoon();
}

void RecipeDialog::readText() {
    const Result<Value> typed = parseJson(text_->toPlainText().toStdString());
    textFault_ = typed ? std::nullopt : std::optional(typed.error());
    if (typed) {
        edit(typed->object());
    }
    bakeSoon();
}

std::string RecipeDialog::stem() const {
    return subject_.folder + "/" + name_->text().trimmed().toStdString();
}

Result<RecipeDialog::Baked> RecipeDialog::bake(Assets& assets, const std::string& ending, const std::string& stem,
                                               const Value& recipe) {
    const std::vector<RecipeType> types = allRecipeTypes();
    DIORAMA_TRY(files, recipeTypeOf(ending, types)->bake({assets, stem, recipe}));
    const auto bytesOf = [&](const char* suffix) {
        const auto file = files.files.find(stem + suffix);
        return file != files.files.end() ? file->second.value_or("") : "";
    };
    return Baked{
        files,
        {decodeImage(bytesOf(".png")).value_or(Image()), decodeImage(bytesOf(brightMaskEnding)).value_or(Image())},
        parseJson(bytesOf(".sprite.json")).value_or(Value())};
}

void RecipeDialog::bakeSoon() {
    // One bake runs at a time, and changes made meanwhile wait for the next.
    stale_ = baking_;
    if (!baking_) {
        baking_ = true;
        baker_.setFuture(QtConcurrent::run(bake, std::ref(assets_), subject_.ending, stem(), Value(recipe_)));
    }
}

void RecipeDialog::showBaked() {
    const Result<Baked> baked = baker_.result();
    if (baked) {
        preview_->present(baked->artwork, baked->sprite);
    }
    baking_ = false;
    if (stale_) {
        bakeSoon();
        return;
    }
    if (baked) {
        form_->baked(baked->sprite);
    }
    status_->setText(textFault_ ? shown(*textFault_) : baked ? QString() : shown(baked.error()));
}

bool RecipeDialog::save() {
    finishTyping();
    const Message failed = Message::tr("The recipe could not be saved.");
    if (textFault_ || stem().ends_with('/')) {
        showError(this, failed, textFault_.value_or(Error{Message::tr("give it a name")}));
        name_->setFocus();
        return false;
    }
    const std::string made = stem();
    const std::string path = made + subject_.ending;
    Result<Baked> baked;
    runWithProgress(this, Message::tr("Baking…"),
                    [&](Progress&) { baked = bake(assets_, subject_.ending, made, recipe_); });
    if (!succeeded(this, failed, baked)) {
        return false;
    }
    const std::string text = text_->toPlainText().toStdString();
    FileSet recipe{{{path, text}}};
    if (path == openPath_) {
        recipe.replace(path, openText_, text);
    }
    if (!succeeded(this, failed, write_(baked->files, recipe, path))) {
        return false;
    }
    openPath_ = path;
    openText_ = text;
    history_->setClean();
    listRecipes();
    status_->setText(shown(Message::tr("Saved %1").arg(path)));
    return true;
}

bool RecipeDialog::mayLeave() {
    finishTyping();
    if (history_->isClean() && !textFault_) {
        return true;
    }
    const std::size_t answer = ask(this, Message::tr("Save the changes to this recipe?"), {},
                                   {Message::tr("Save"), Message::tr("Discard"), Message::tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

void RecipeDialog::reject() {
    if (mayLeave()) {
        QDialog::reject();
    }
}

} // namespace diorama
