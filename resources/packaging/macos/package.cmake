if(NOT TABLEMATE_WINDOW)
    return()
endif()

set(icon ${CMAKE_CURRENT_LIST_DIR}/tablemate.icns)
set_source_files_properties(${icon} TARGET_DIRECTORY tablemate PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
target_sources(tablemate PRIVATE ${icon})
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(tablemate PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ja.qm
        DESTINATION tablemate.app/Contents/Resources/translations OPTIONAL)
install_licences(tablemate.app/Contents/Resources/licences)
