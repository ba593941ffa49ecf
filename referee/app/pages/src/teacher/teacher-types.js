// The state of the teacher's page, for the type checker. No page loads this file.

/** @typedef {{ element: HTMLElement, draw: (page: TeacherPage) => void }} TeacherCard */
