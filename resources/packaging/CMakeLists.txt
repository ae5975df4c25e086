set(CPACK_PACKAGE_NAME tablemate)
set(CPACK_PACKAGE_VENDOR "The Tablemate authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_STRIP_FILES ON)

set(TABLEMATE_LICENCES "" CACHE PATH "A folder with the licences of Qt and the other libraries, for the packages")

# For a package that carries Qt.
function(install_licences destination)
    configure_file(NOTICE.txt.in NOTICE.txt @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICE.txt DESTINATION ${destination})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${destination} RENAME Tablemate.txt)
    if(TABLEMATE_LICENCES)
        install(DIRECTORY ${TABLEMATE_LICENCES}/ DESTINATION ${destination})
    endif()
endfunction()

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(CPack)
endif()
